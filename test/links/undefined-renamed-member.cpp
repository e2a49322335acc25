// A macro renames a member in one unit. Defining the new name is no repair.
// RUN: %{unpack} && not sh -e build
// RUN: %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'Port::sendWide()' is not defined
// CHECK: help: keep 'send' from changing the members of 'Port'
// CHECK: 1 error in 2 units
// RUN: sed -i 1d main.cpp && %{check} build | grep 'no findings'
//--- port.h
struct Port { int send(); };
//--- port.cpp
#include "port.h"
int Port::send() { return 0; }
//--- main.cpp
#define send sendWide
#include "port.h"
int main() { return Port().send(); }
//--- build
c++ -c port.cpp -o port.o
c++ -c main.cpp -o main.o
c++ main.o port.o -o app
