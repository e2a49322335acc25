// Headers that include each other are shared, whichever comes first.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %S/Inputs/same-records | FileCheck %s
// CHECK: 2 of 2 units shared headers

//--- util.h
#ifndef UTIL_H
#define UTIL_H
struct text;
#include "text.h"
#endif
//--- text.h
#ifndef TEXT_H
#define TEXT_H
#include "util.h"
struct text { char *bytes; };
#endif
//--- main.c
#include "text.h"
int main(void) { return sizeof(struct text); }
//--- compile_commands.json
[{"directory": ".", "file": "main.c", "command": "cc -c main.c -o a.o"},
 {"directory": ".", "file": "main.c", "command": "cc -c main.c -o b.o"}]
