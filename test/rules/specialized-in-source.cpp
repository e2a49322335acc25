// Each specialization that a source file keeps to itself is a fault of its own.
// RUN: %{setup}
// RUN: %{build} 'left.cpp' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error specialization-mismatch Tag<int> | affected: Tag<int>::get() | declaration Tag<int>
// CHECK-NEXT: error specialization-mismatch rank<int>() | declaration rank<int>()
// CHECK-NEXT: end

// RUN: sed -n '2p; 3s/int rank/inline &/p' left.cpp >> shared.h && sed -i 2,3d left.cpp
// RUN: odrscan check | grep '^no findings'

//--- shared.h
template <class T> struct Tag { static int get() { return 0; } };
template <class T> int rank() { return 0; }
//--- left.cpp
#include "shared.h"
template <> struct Tag<int> { static int get() { return 1; } };
template <> int rank<int>() { return 1; }
int left() { return Tag<int>::get() + rank<int>(); }
//--- right.cpp
#include "shared.h"
int right() { return Tag<int>::get() + rank<int>(); }
