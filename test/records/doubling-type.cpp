// A type whose text doubles forty times is recorded without being spelled out.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: for i in $(seq 40); do echo "using T$i = Pair<T$((i-1)), T$((i-1))>;"; done > types.h
// RUN: odrscan dump --memory-limit 400 | FileCheck %s
// CHECK: 'take((a very long type))' function plain single

//--- main.cpp
template <class A, class B> struct Pair {};
using T0 = int;
#include "types.h"
void take(T40 *) {}
//--- compile_commands.json
[{"directory": ".", "file": "main.cpp", "command": "c++ -c main.cpp"}]
