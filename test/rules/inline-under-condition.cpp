// A function that is inline only under a condition is traced to that condition,
// even if its body there is empty.
// RUN: %{setup}
// RUN: %{build} 'left.cpp' 'right.cpp -DLEAN'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error shadowed-symbol flush() | macro LEAN
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp' 'right.cpp'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#ifdef LEAN
inline void flush() {}
#else
void flush();
#endif
//--- left.cpp
#include "shared.h"
int Flushes;
void flush() { ++Flushes; }
//--- right.cpp
#include "shared.h"
void right() { flush(); }
