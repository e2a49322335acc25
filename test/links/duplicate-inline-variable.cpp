// GNU ld refuses the definition that C++14 needs beside GCC's inline one of C++17.
// RUN: %{unpack} && not sh -e build && %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'Limits::Most' is defined both inline and not in program 'app' [duplicate-symbol]
// RUN: sed -i 's/++17/++14/' build && sh -e build && %{check} build | grep 'no findings'
//--- limits.h
struct Limits { static constexpr int Most = 0; };
//--- limits.cpp
#include "limits.h"
constexpr int Limits::Most;
//--- main.cpp
#include "limits.h"
int read(const int &N) { return N; }
int main() { return read(Limits::Most); }
//--- build
g++ -std=c++14 -c limits.cpp -o limits.o
g++ -std=c++17 -c main.cpp -o main.o
g++ main.o limits.o -o app
