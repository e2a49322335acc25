// Two archives define a base class's constructor. Which one runs depends on the linker.
// RUN: %{unpack} && sh -e units && sh -e after && %{exits} 1 ./app
// RUN: %{exits} 1 %{check} units after | FileCheck %s -DKEPT=old -DLOST=new
// CHECK: error: one definition of 'Base::Base()' displaces a different one in program 'app' [shadowed-symbol]
// CHECK-NEXT: definition (kept): [[KEPT]].cpp
// CHECK: note: the link of 'app' finds it in lib[[KEPT]].a([[KEPT]].o) first, and so leaves out lib[[LOST]].a([[LOST]].o)
// CHECK: 1 error in 3 units

// An archive before the reference is no rival for GNU ld, but lld prefers it.
// RUN: sh -e around && %{exits} 1 ./app && %{check} units around | grep 'no findings'
// RUN: sed -i 's/^c++/& -fuse-ld=lld/' around && sh -e around && %{exits} 2 ./app
// RUN: %{exits} 1 %{check} units around | FileCheck %s -DKEPT=new -DLOST=old

// An object on the command line is meant to win.
// RUN: %{check} units named | FileCheck %s --check-prefix=NAMED
// NAMED: note: one definition of 'Base::Base()' displaces a different one

// Equal definitions are a note.
// RUN: cp old.cpp new.cpp && %{check} units after | FileCheck %s --check-prefix=EQUAL
// EQUAL: note: one definition of 'Base::Base()' displaces an equal one
//--- base.h
struct Base { Base(); int Release; };
//--- old.cpp
#include "base.h"
Base::Base() : Release(1) {}
//--- new.cpp
#include "base.h"
Base::Base() : Release(2) {}
//--- main.cpp
#include "base.h"
struct Derived : Base {};
int main() { Derived D; return D.Release; }
//--- units
c++ -c old.cpp -o old.o
c++ -c new.cpp -o new.o
c++ -c main.cpp -o main.o
ar rcs libold.a old.o
ar rcs libnew.a new.o
//--- after
c++ main.o libold.a libnew.a -o app
//--- around
c++ libnew.a main.o libold.a -o app
//--- named
c++ main.o old.o libnew.a -o app
