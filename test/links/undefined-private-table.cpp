// A version script exports the members of a class, but not its virtual table.
// RUN: %{unpack} && not sh -e build && %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'vtable for ui::Pen' is not defined
// CHECK: note: libui.so defines it, but its link does not export it
// CHECK: 1 error in 2 units
// RUN: sed -i 's/local/_ZTV*; local/' ui.map && sh -e build && %{check} build
//--- pen.h
namespace ui { struct Pen { virtual ~Pen(); }; }
//--- pen.cpp
#include "pen.h"
ui::Pen::~Pen() {}
//--- ui.map
{ global: extern "C++" { ui::*; }; local: *; };
//--- main.cpp
#include "pen.h"
int main() { ui::Pen Blue; }
//--- build
c++ -fPIC -c pen.cpp -o pen.o
c++ -c main.cpp -o main.o
c++ -shared pen.o -Wl,--version-script=ui.map -o libui.so
c++ main.o -L. -lui -o app
