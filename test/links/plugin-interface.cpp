// A host gets at a plugin's objects through dlsym, which no symbol of its own shows.
// RUN: %{unpack} && %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'Tool' has 2 variants in program 'app' [type-mismatch]
// RUN: sed -i 's/-DUNDO//' build && %{check} build | grep 'no findings'
//--- tool.h
struct Tool {
#ifdef UNDO
  virtual void undo() = 0;
#endif
  virtual void apply() = 0;
};
//--- brush.cpp
#include "tool.h"
extern "C" Tool *makeTool() { return nullptr; }
//--- main.cpp
#include "tool.h"
void use(Tool *Loaded) { Loaded->apply(); }
int main() {}
//--- .odrscan.yaml
plugins:
  - {program: app, library: brush.so}
//--- build
c++ -DUNDO -fPIC -c brush.cpp -o brush.o
c++ -c main.cpp -o main.o
c++ -shared brush.o -o brush.so
c++ main.o -o app
