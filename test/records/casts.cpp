// A C-style cast to a class that one unit lacks means something else only if the
// other unit's cast moves the pointer.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %{exits} 1 odrscan check | FileCheck %s --implicit-check-not=fromLeft
// CHECK: error: 'fromRight(Right *)' has the same tokens but 2 meanings

//--- casts.h
inline Both *fromLeft(Left *left) { return (Both *)left; }
inline Both *fromRight(Right *right) { return (Both *)right; }
//--- bases.h
struct Left { int a; };
struct Right { int b; };
//--- blind.cpp
#include "bases.h"
struct Both;
#include "casts.h"
bool blind() { return fromLeft(nullptr) == fromRight(nullptr); }
//--- main.cpp
#include "bases.h"
struct Both : Left, Right {};
#include "casts.h"
bool blind();
int main() { return blind() && fromLeft(nullptr) == fromRight(nullptr); }
//--- compile_commands.json
[{"directory": ".", "file": "blind.cpp", "command": "c++ -c blind.cpp"},
 {"directory": ".", "file": "main.cpp", "command": "c++ -c main.cpp"}]
