// An enum of another size changes the functions that take it, and that is one fault.
// RUN: %{unpack} && %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'mode' differs between units that share 'set_mode'
// CHECK: cause: flag -fshort-enums
// CHECK: 1 error in 2 units
// RUN: sed -i 's/-fshort-enums//' build && %{check} build | grep '^no findings'
//--- mode.h
enum mode { IDLE, BUSY };
int set_mode(enum mode Next);
//--- mode.c
#include "mode.h"
int set_mode(enum mode Next) { return Next; }
//--- main.c
#include "mode.h"
int main(void) { return set_mode(IDLE); }
//--- build
cc -c mode.c -o mode.o
cc -fshort-enums -c main.c -o main.o
cc main.o mode.o -o app
