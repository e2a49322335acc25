// Instances that differ because their template does belong to its finding, and
// tell which copy is kept.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DSTRIDE=1 -DCOUNT=2' 'right.cpp -DSTRIDE=2.5 -DCOUNT=4'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch step{{.*}} | macro STRIDE
// CHECK-NEXT: error type-mismatch Ring{{.*}} | affected: Ring<int> | macro COUNT
// CHECK-NEXT: end

// RUN: odrscan report --fail-on never | FileCheck %s --check-prefix=TEXT
// TEXT: error: 'step
// TEXT: variant 1 (kept): left.cpp

// RUN: %{build} 'left.cpp -DSTRIDE=1 -DCOUNT=2' 'right.cpp -DSTRIDE=1 -DCOUNT=2'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
template <class T> T step(T N) { return N + T(STRIDE); }
template <class T> struct Ring { T Items[COUNT]; };
//--- left.cpp
#include "shared.h"
int left(Ring<int> R) { return step(R.Items[0]); }
//--- right.cpp
#include "shared.h"
int right(Ring<int> R) { return step(R.Items[0]); }
