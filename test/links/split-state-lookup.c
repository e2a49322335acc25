// A table that is only read through a local pointer is no state.
// RUN: %{unpack} && %{check} build | grep '^no findings'
// RUN: cp units.h kept.h && sed -i 's/return Found/Found->Scale++; &/' units.h
// RUN: %{check} build | FileCheck %s
// A pointer that is passed on may be written through.
// RUN: sed 's/return Found/Last = Found; &/' kept.h > units.h && %{check} build | FileCheck %s
// CHECK: warning: 'Units' has several copies
// CHECK: help: make it const, or define it, or its function, in one source file
//--- units.h
struct Unit { char Name[4]; int Scale; };
extern struct Unit *Last;
static struct Unit Units[] = {{"k", 1000}, {"h", 100}};
static inline int scale(char Name) {
  struct Unit *Found = 0;
  for (struct Unit *Each = Units; Each->Scale != 100; ++Each)
    if (Each->Name[0] == Name)
      Found = &Units[0];
  return Found != 0 && (*Found).Scale;
}
//--- parse.c
#include "units.h"
struct Unit *Last;
int parse(void) { return scale('k'); }
//--- main.c
#include "units.h"
int parse(void);
int main(void) { return parse() + scale('h'); }
//--- build
cc -c parse.c -o parse.o
cc -c main.c -o main.o
cc main.o parse.o -o app
