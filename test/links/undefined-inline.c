// In C, an inline definition emits no symbol.
// RUN: %{unpack} && not sh -e build
// RUN: %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'twice' is not defined
// CHECK: help: declare it 'extern inline' in one unit
// RUN: echo 'extern inline int twice(int);' >> other.c && %{check} build | grep 'no findings'
//--- twice.h
inline int twice(int N) { return 2 * N; }
//--- other.c
#include "twice.h"
//--- main.c
#include "twice.h"
int main(void) { return twice(0); }
//--- build
cc -c other.c -o other.o
cc -c main.c -o main.o
cc main.o other.o -o app
