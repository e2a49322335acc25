// The definition that was meant lacks its class, or is private to its unit.
// RUN: %{unpack} && %{exits} 1 %{check} build | FileCheck %s
// CHECK-DAG: note: door.cpp defines 'open()' instead, outside 'Door'
// CHECK-DAG: note: 'width()' at door.cpp:2 has internal linkage
// CHECK-DAG: help: define it with 'extern'
// CHECK: 3 errors in 2 units
// RUN: sed -i 's/int open/int Door::open/; s/^static //; s/^const/extern &/' door.cpp
// RUN: %{check} build | grep 'no findings'
//--- door.h
struct Door { int open(); };
//--- door.cpp
#include "door.h"
static int width() { return 1; }
const int Height = 2;
int open() { return width(); }
//--- main.cpp
#include "door.h"
int width();
extern const int Height;
int main() { return Door().open() + width() + Height; }
//--- build
c++ -c door.cpp -o door.o
c++ -c main.cpp -o main.o
c++ main.o door.o -o app
