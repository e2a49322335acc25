// Commands that differ only in their outputs are parsed once, and each still
// counts as a unit of its own. One more flag makes another parse.
// RUN: rm -rf %t && split-file %s %t && cd %t && seq -f '// %%g' 20000 >> cents.h
// RUN: %S/Inputs/same-records > /dev/null
// RUN: odrscan check | FileCheck %s
// CHECK: no findings in 4 units

// Each parse of shop.cpp meets one conflict.
// RUN: odrscan dump -j1 --verbose 2>&1 > /dev/null | grep -c ': retried: ' \
// RUN:   | FileCheck %s --check-prefix=PARSES
// PARSES: {{^}}2{{$}}

//--- cents.h
#pragma once
inline int cents(double) { return 2; }
//--- price.inc
inline int price() { return TAX; }
//--- shop.cpp
inline int cents(int) { return 1; }
inline int change() { return cents(2.5); }
#include "cents.h"
#include "price.inc"
//--- main.cpp
#include "cents.h"
#include "price.inc"
int main() { return price(); }
//--- compile_commands.json
[{"directory": ".", "file": "shop.cpp", "command": "c++ -DTAX=1 -c shop.cpp -o 1.o"},
 {"directory": ".", "file": "shop.cpp", "command": "c++ -DTAX=1 -Wall -c shop.cpp -o 2.o"},
 {"directory": ".", "file": "shop.cpp", "command": "c++ -DTAX=2 -c shop.cpp -o 3.o"},
 {"directory": ".", "file": "main.cpp", "command": "c++ -DTAX=1 -c main.cpp"}]
