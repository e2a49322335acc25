// A difference is only a warning while no unit uses any variant.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DSIZE=1 -DOTHER=1' 'right.cpp -DSIZE=2 -DOTHER=2'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: warning definition-mismatch idle() | macro SIZE
// CHECK-NEXT: warning definition-mismatch unmade{{.*}} | macro OTHER
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -DSIZE=1 -DOTHER=1' 'right.cpp -DSIZE=1 -DOTHER=1'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
inline int idle() { return SIZE; }
template <class T> T unmade() { return OTHER; }
//--- left.cpp
#include "shared.h"
//--- right.cpp
#include "shared.h"
