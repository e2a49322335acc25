// A header is not moved out of the braces that a unit includes it in, nor away
// from the source that it asks about.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %S/Inputs/same-records | FileCheck %s
// CHECK-DAG: linkage.cpp: retried: api.h was read inside other braces or pragmas
// CHECK-DAG: nested.cpp: retried: api.h was read inside other braces or pragmas
// CHECK-DAG: level.cpp: retried: level.cpp asks where it is included from
// CHECK: 2 of 5 units shared headers

//--- api.h
#pragma once
inline int version() { return 1; }
//--- linkage.cpp
extern "C" {
#include "api.h"
}
//--- nested.cpp
namespace old {
#include "api.h"
}
//--- level.cpp
#include "api.h"
int level() { return __INCLUDE_LEVEL__; }
//--- plain.cpp
#include "api.h"
//--- compile_commands.json
[{"directory": ".", "file": "linkage.cpp", "command": "c++ -c linkage.cpp"},
 {"directory": ".", "file": "nested.cpp", "command": "c++ -c nested.cpp"},
 {"directory": ".", "file": "level.cpp", "command": "c++ -c level.cpp"},
 {"directory": ".", "file": "plain.cpp", "command": "c++ -c plain.cpp -o 1.o"},
 {"directory": ".", "file": "plain.cpp", "command": "c++ -c plain.cpp -o 2.o"}]
