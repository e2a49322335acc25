// A shared function uses a static that each source defines in its own way. An
// unnamed namespace would change nothing, so that is not the repair.
// RUN: %{setup} && %{exits} 1 odrscan check | FileCheck %s --implicit-check-not='unnamed namespace'
// CHECK: error: {{.*}}[internal-reference]
// CHECK: help: define 'Level' once for the whole program, or make what uses it static too
// RUN: sed -i 's/^inline/static/' log.h && odrscan check

//--- log.h
inline const int *level() { return &Level; }
//--- net.cpp
static const int Level = 1;
#include "log.h"
int net() { return *level(); }
//--- main.cpp
static const int Level = 2;
#include "log.h"
int net();
int main() { return *level() + net(); }
//--- compile_commands.json
[{"directory": ".", "file": "net.cpp", "command": "c++ -c net.cpp"},
 {"directory": ".", "file": "main.cpp", "command": "c++ -c main.cpp"}]
