// An archive that two modules take in has its global constructed twice.
// RUN: %{unpack} && sh -e build && %{exits} 2 ./app
// RUN: %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'Shared' is constructed twice in program 'app' [double-construction]
// CHECK: cause: app and libui.so both export it
// CHECK: help: both take it from libcore.a
// CHECK: 1 error in 3 units

// RUN: sed 's/-shared/& -Wl,--exclude-libs,ALL/' build > private && sh -e private
// RUN: %{exits} 1 ./app && %{check} private | grep 'no findings'

// With constant initialization, nothing runs twice.
// RUN: sed -i 's/Counter() {.*}/constexpr Counter() : Made(1) {}/' core.h
// RUN: %{check} build | FileCheck %s --check-prefix=CONSTANT
// CONSTANT: note: 'Shared' is defined by two modules in program 'app' [double-construction]
// CONSTANT: 1 note in 3 units
//--- core.h
struct Counter {
  Counter() { ++Made; }
  int Made;
};
extern Counter Shared;
int made();
//--- core.cpp
#include "core.h"
Counter Shared;
int made() { return Shared.Made; }
//--- ui.cpp
#include "core.h"
int show() { return made(); }
//--- main.cpp
#include "core.h"
int show();
int main() { return show(), made(); }
//--- build
c++ -fPIC -c core.cpp -o core.o
c++ -fPIC -c ui.cpp -o ui.o
c++ -c main.cpp -o main.o
ar rcs libcore.a core.o
c++ -shared ui.o libcore.a -o libui.so
c++ main.o libcore.a -L. -lui -Wl,-rpath,. -o app
