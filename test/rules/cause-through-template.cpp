// A template whose tokens agree still has a cause if its instances inherit a difference from it.
// RUN: %{setup} && %{build} 'one.cpp -mlong-double-64' two.cpp
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch {{.*}} | flag -mlong-double-64
// CHECK-NEXT: end
// RUN: %{build} one.cpp two.cpp && odrscan check | grep '^no findings'
//--- slot.h
#include <cstddef>
template <class T, unsigned Size> union Slot {
  using Aligner = std::max_align_t;
  static_assert(sizeof(Aligner) < Size, "too small");
  Aligner Widest;
  char Bytes[Size + 1];
};
struct Box { Slot<int, 64> Held; };
//--- one.cpp
#include "slot.h"
Box One;
//--- two.cpp
#include "slot.h"
Box Two;
