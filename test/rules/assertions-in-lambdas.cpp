// An assertion may be all that makes a lambda capture a variable.
// RUN: %{setup}
// RUN: %{build} 'left.cpp' 'right.cpp -DNDEBUG'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: note definition-mismatch clamp(int) | macro NDEBUG
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp' 'right.cpp'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#include <cassert>
inline int clamp(int Low) {
  auto Above = [&](auto N) { assert(N > Low); return N; };
  return Above(9);
}
//--- left.cpp
#include "shared.h"
int left() { return clamp(1); }
//--- right.cpp
#include "shared.h"
int right() { return clamp(1); }
