// C++17 folds a constant that C++14 loads, and leaves out a constructor that takes
// a temporary. Only a constant with another initializer means something else.
// RUN: %{setup}
// RUN: %{build} 'old.cpp -std=c++14 -DSTEP=1' 'new.cpp -std=c++17 -DSTEP=2'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error internal-reference stride() | macro STEP
// CHECK-NEXT: note definition-mismatch depth()
// CHECK-NEXT: end

//--- shared.h
const int Depth = [] { return 8; }();
inline int depth() { return Depth; }
const int Stride = [] { return STEP; }();
inline int stride() { return Stride; }
struct Any {
  Any() {}
  template <class T> Any(T &&) {}
};
inline void hold() { Any Held = Any(); }
//--- old.cpp
#include "shared.h"
int before() { return hold(), depth() + stride(); }
//--- new.cpp
#include "shared.h"
int after() { return hold(), depth() + stride(); }
