// Sharing cannot invent a finding, even if one of its checks fails to notice.
// With the check of macros off, three units read slots.h before their #define.
// RUN: rm -rf %t && split-file %s %t && cd %t
// DEFINE: %{unchecked} = --share-all --skip-sharing-check macros
// RUN: odrscan dump --no-share > lone
// RUN: odrscan dump %{unchecked} | not diff -q lone -

// The parse for evidence refutes one of them, and the others follow.
// RUN: odrscan check %{unchecked} --verbose 2>&1 | FileCheck %s
// CHECK: a lone parse differs from the shared one and replaces it
// CHECK: parsing 2 more units alone
// CHECK: {{^}}no findings in 4 units{{$}}
// RUN: odrscan dump --db odrscan.db | diff lone -

//--- slots.h
#pragma once
#ifdef LARGE
inline int slots() { return 64; }
#else
inline int slots() { return 8; }
#endif
//--- part.cpp
#define LARGE
#include "slots.h"
int USER() { return slots(); }
//--- main.cpp
inline int slots() { return 64; }
int main() { return slots(); }
//--- compile_commands.json
[{"directory": ".", "file": "part.cpp", "command": "c++ -DUSER=a -c part.cpp -o a.o"},
 {"directory": ".", "file": "part.cpp", "command": "c++ -DUSER=b -c part.cpp -o b.o"},
 {"directory": ".", "file": "part.cpp", "command": "c++ -DUSER=c -c part.cpp -o c.o"},
 {"directory": ".", "file": "main.cpp", "command": "c++ -c main.cpp -o main.o"}]
//--- link_commands.json
[{"directory": ".", "output": "app", "command": "c++ main.o a.o b.o c.o -o app"}]
