// A macro that yields a value is no assertion, whatever its name, and an
// assertion does not excuse the code beside it.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DSLACK=1' 'right.cpp -DSLACK=2 -DNDEBUG'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch bound(int) | macro SLACK
// CHECK-NEXT: error definition-mismatch counted(int) | macro NDEBUG
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -DSLACK=1' 'right.cpp -DSLACK=1'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#include <cassert>
#define CHECK_BOUND(X) ((X) + SLACK)
inline int bound(int N) { return CHECK_BOUND(N); }
inline int counted(int N) {
  assert(N > 0);
#ifndef NDEBUG
  ++N;
#endif
  return N;
}
//--- left.cpp
#include "shared.h"
int left() { return bound(1) + counted(1); }
//--- right.cpp
#include "shared.h"
int right() { return bound(1) + counted(1); }
