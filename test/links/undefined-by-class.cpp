// A member or a table that is undefined because its class differs is one fault with it.
// RUN: %{unpack} && %{exits} 1 %{check} build | FileCheck %s -DNAME=VIRTUAL
// RUN: sed -i 's/-DVIRTUAL=virtual/-DVIRTUAL= -Dopen=open64/' build
// RUN: %{exits} 1 %{check} build | FileCheck %s -DNAME=open
// CHECK: cause: macro '[[NAME]]'
// CHECK: {{^}}1 error in 2 units
// RUN: sed -i 's/-Dopen=open64//' build && %{check} build | grep '^no findings'
//--- store.h
struct Store { VIRTUAL int open(); };
//--- store.cpp
#include "store.h"
int Store::open() { return 0; }
//--- main.cpp
#include "store.h"
int main() { return Store().open(); }
//--- build
c++ -DVIRTUAL= -c store.cpp -o store.o
c++ -DVIRTUAL=virtual -c main.cpp -o main.o
c++ main.o store.o -o app
