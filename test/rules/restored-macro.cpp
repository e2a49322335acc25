// #pragma pop_macro gives a macro its earlier value, and is named as the cause.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DSLOTS=1' 'right.cpp -DSLOTS=5'
// RUN: not odrscan check --root . | FileCheck %s
// CHECK: cause: macro 'SLOTS' is set to '1' at left.cpp:4 for left.cpp

// RUN: %{build} 'left.cpp -DSLOTS=5' 'right.cpp -DSLOTS=5'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
inline int slots() { return SLOTS; }
//--- left.cpp
#pragma push_macro("SLOTS")
#undef SLOTS
#define SLOTS 5
#pragma pop_macro("SLOTS")
#include "shared.h"
int left() { return slots(); }
//--- right.cpp
#include "shared.h"
int right() { return slots(); }
