// A unit's source counts as its source after shared headers too: its statics are
// no header's.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %S/Inputs/same-records | FileCheck %s
// CHECK: 2 of 2 units shared headers
// RUN: FileCheck %s --check-prefix=STATIC < all.txt
// STATIC-DAG: static 'ticket' key={{[0-9a-f]+}} per-unit
// STATIC-DAG: static 'serial' key={{[0-9a-f]+}} used

//--- z.h
#pragma once
int next();
static int ticket = next();
//--- a.cpp
#include "z.h"
static int serial = next();
int USER() { return ++serial + ++ticket; }
//--- compile_commands.json
[{"directory": ".", "file": "a.cpp", "command": "c++ -DUSER=one -c a.cpp -o 1.o"},
 {"directory": ".", "file": "a.cpp", "command": "c++ -DUSER=two -c a.cpp -o 2.o"}]
