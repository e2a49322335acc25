// A header emits its definitions where a macro asks for them. Two units that
// ask are one fault, and so is none.
// RUN: %{unpack} && not sh -e build
// RUN: %{exits} 1 %{check} build | FileCheck %s --check-prefix=TWO
// TWO: error: 'pack()' is defined 2 times
// TWO: cause: macro 'ZIP_IMPLEMENTATION' is set at main.cpp:1 for main.cpp and at store.cpp:1 for store.cpp
// TWO-NEXT: affected: unpack()
// TWO: help: define 'ZIP_IMPLEMENTATION' in one source file only
// TWO: 1 error in 2 units
// RUN: sed -i 1d main.cpp && %{check} build | grep 'no findings'
// RUN: sed -i 1d store.cpp && not sh -e build
// RUN: %{exits} 1 %{check} build | FileCheck %s --check-prefix=NONE
// NONE: error: 'pack()' is not defined
// NONE: cause: macro 'ZIP_IMPLEMENTATION' is not set for main.cpp
// NONE-NEXT: affected: unpack()
// NONE: help: define 'ZIP_IMPLEMENTATION' before including zip.h, in one source file
// NONE: 1 error in 2 units
//--- zip.h
#ifndef ZIP_H
#define ZIP_H
int pack();
int unpack();
#ifdef ZIP_IMPLEMENTATION
int pack() { return 1; }
int unpack() { return 2; }
#endif
#endif
//--- main.cpp
#define ZIP_IMPLEMENTATION
#include "zip.h"
int main() { return pack() + unpack(); }
//--- store.cpp
#define ZIP_IMPLEMENTATION
#include "zip.h"
//--- build
c++ -c main.cpp -o main.o
c++ -c store.cpp -o store.o
c++ main.o store.o -o app
