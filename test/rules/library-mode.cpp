// A mode of the standard library counts once it changes a type of the project.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -D_GLIBCXX_DEBUG' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Queue | macro _GLIBCXX_DEBUG
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -D_GLIBCXX_DEBUG' 'right.cpp -D_GLIBCXX_DEBUG'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#include <vector>
struct Queue { std::vector<int> Items; };
inline int local() { std::vector<int> V(2); return V[1]; }
//--- left.cpp
#include "shared.h"
int left() { return local(); }
//--- right.cpp
#include "shared.h"
int right() { return local(); }
