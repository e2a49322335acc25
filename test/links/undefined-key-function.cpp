// The linker misses a virtual table and type information. The fault is one function.
// RUN: %{unpack} && not sh -e build
// RUN: %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'Shape::sides()' is not defined in program 'app' [undefined-symbol]
// CHECK: affected: typeinfo for Shape, vtable for Shape
// CHECK-NEXT: note: it is the key function of its class
// CHECK: help: define it or, if no body is meant, declare it '= 0'
// CHECK: 1 error in 1 unit

// RUN: echo 'c++ -c shape.cpp -o shape.o' >> build
// RUN: %{exits} 1 %{check} build | FileCheck %s --check-prefix=UNLINKED
// UNLINKED: help: add shape.o to the link of 'app'
// RUN: sed -i 's/main.o -o/shape.o &/' build && %{check} build | grep 'no findings'

// The function is there, but its unit emits no type information.
// RUN: sed 's/-c shape/-fno-rtti &/' build > no-rtti
// RUN: %{exits} 1 %{check} no-rtti | FileCheck %s --check-prefix=RTTI
// RTTI: error: 'typeinfo for Shape' is not defined
// RTTI: cause: shape.cpp is compiled with -fno-rtti

// RUN: sed -i 's/Shape::sides()/sides()/' shape.cpp && %{exits} 1 %{check} build
// RUN: sed -i 's/sides();/sides() = 0;/' shape.h && %{check} build | grep 'no findings'
//--- shape.h
struct Shape { virtual int sides(); };
//--- shape.cpp
#include "shape.h"
int Shape::sides() { return 0; }
//--- main.cpp
#include "shape.h"
struct Square : Shape { int sides() override { return 4; } };
int main() { Square S; return S.sides(); }
//--- build
c++ -c main.cpp -o main.o
c++ main.o -o app
