// An internal entity is an error for a shared definition if it differs, or if any
// unit may change it. Otherwise it is a note.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DSEED=1' 'right.cpp -DSEED=2'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error internal-reference next() | internal-linkage serial()
// CHECK-NEXT: error internal-reference seeded() | affected: seed() | macro SEED
// CHECK-NEXT: error internal-reference tuned() | internal-linkage Tuned
// CHECK-NEXT: note internal-reference table(int)
// CHECK-NEXT: note internal-reference unit()
// CHECK-NEXT: end

// RUN: odrscan report --fail-on never | FileCheck %s --check-prefix=TEXT
// TEXT: cause: each unit has its own 'Tuned', and right.cpp may change its own at right.cpp:2

//--- shared.h
static int Tuned = 1;
static int Table[2] = {1, 2};
static int seed() { return SEED; }
static int twiceSeed() { return 2 * seed(); }
static int serial() { static int Last; return ++Last; }
static int one() { return 1; }
inline int tuned() { return Tuned; }
inline int table(int I) { return Table[I]; }
inline int seeded() { return twiceSeed(); }
inline int next() { return serial(); }
inline int unit() { return one(); }
//--- left.cpp
#include "shared.h"
int left() { return tuned() + table(0) + seeded() + next() + unit(); }
//--- right.cpp
#include "shared.h"
int right() { Tuned = 2; return tuned() + table(0) + seeded() + next() + unit(); }
