// A class that is explicitly instantiated twice links, and is one note.
// RUN: %{unpack} && %{check} build | FileCheck %s
// CHECK: note: 'Cell<int>::{{.*}}' is explicitly instantiated 2 times in program 'app' [duplicate-symbol]
// CHECK: affected: Cell<int>::
// CHECK: 1 note in 2 units
// RUN: sed -i 's/^template/extern &/' main.cpp && %{check} build | grep 'no findings'
//--- cell.h
template <class T> struct Cell { T get() { return {}; } void set(T) {} };
//--- cell.cpp
#include "cell.h"
template struct Cell<int>;
//--- main.cpp
#include "cell.h"
template struct Cell<int>;
int main() { return Cell<int>().get(); }
//--- build
c++ -c cell.cpp -o cell.o
c++ -c main.cpp -o main.o
c++ main.o cell.o -o app
