// The executable is searched first, but has no copy of a function that it does not use.
// RUN: %{unpack} && %{exits} 1 %{check} build | FileCheck %s
// CHECK: variant 1 (kept): grid.cpp
// CHECK: because grid.o emits a copy and main.o does not
//--- cell.h
inline int side() { return SIDE; }
//--- grid.cpp
#include "cell.h"
int area() { return side() * side(); }
//--- main.cpp
#include "cell.h"
int area();
int main() { return area(); }
//--- build
c++ -fPIC -DSIDE=2 -c grid.cpp -o grid.o
c++ -DSIDE=3 -c main.cpp -o main.o
c++ -shared grid.o -o libgrid.so
c++ main.o -L. -lgrid -o app
