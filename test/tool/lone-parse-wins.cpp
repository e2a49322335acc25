// Sharing cannot invent a finding, even if one of its checks fails to notice.
// With the check of names off, three units read slots.h before their overload.
// RUN: rm -rf %t && split-file %s %t && cd %t
// DEFINE: %{unchecked} = --share-all --skip-sharing-check names
// RUN: odrscan dump --no-share > lone
// RUN: odrscan dump %{unchecked} > shared && not diff -q lone shared

// The parse for evidence refutes one of them, and the others follow.
// RUN: odrscan check %{unchecked} --verbose 2>&1 | FileCheck %s
// CHECK: a lone parse differs from the shared one and replaces it
// CHECK: parsing 2 more units alone
// CHECK: {{^}}no findings in 4 units{{$}}
// RUN: odrscan dump --db odrscan.db | diff lone -

//--- slots.h
#pragma once
int scale(long);
inline int slots() { return scale(1); }
//--- part.cpp
int scale(int);
#include "slots.h"
int USER() { return slots(); }
//--- main.cpp
int scale(int count) { return count; }
inline int slots() { return scale(1); }
int main() { return slots(); }
//--- compile_commands.json
[{"directory": ".", "file": "part.cpp", "command": "c++ -DUSER=a -c part.cpp -o a.o"},
 {"directory": ".", "file": "part.cpp", "command": "c++ -DUSER=b -c part.cpp -o b.o"},
 {"directory": ".", "file": "part.cpp", "command": "c++ -DUSER=c -c part.cpp -o c.o"},
 {"directory": ".", "file": "main.cpp", "command": "c++ -c main.cpp -o main.o"}]
//--- link_commands.json
[{"directory": ".", "output": "app", "command": "c++ main.o a.o b.o c.o -o app"}]
