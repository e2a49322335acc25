// A library and its user each have a struct Limits. They meet only once a symbol
// that crosses reaches them, here through a pointer in another struct.
// RUN: %{unpack} && %{check} build | grep 'no findings'
// RUN: sed -i 's/void \*Extra/struct Limits *Extra/' pool.h
// RUN: %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'Limits' has 2 variants in program 'app' [type-mismatch]
//--- pool.h
struct Settings { void *Extra; };
[[gnu::visibility("default")]] int start(Settings *);
//--- pool.cpp
#include "pool.h"
struct Limits { long Low, High; };
int start(Settings *) { return sizeof(Limits); }
//--- main.cpp
#include "pool.h"
struct Limits { char High; };
int main() { return start(nullptr) + sizeof(Limits); }
//--- build
c++ -fPIC -fvisibility=hidden -c pool.cpp -o pool.o
c++ -c main.cpp -o main.o
c++ -shared pool.o -o libpool.so
c++ main.o libpool.so -o app
