// Specifiers, attributes and spellings that have no effect are notes. An attribute
// that has one is an error.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DPLAIN' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch placed() | macro PLAIN
// CHECK-NEXT: note definition-mismatch Count | affected: lined(); spelled(); tuned() | macro PLAIN
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -DPLAIN' 'right.cpp -DPLAIN'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#ifdef PLAIN
inline int tuned() { return 1; }
inline const int Count = 3;
inline int spelled() throw() { return 1; }
inline int lined() { alignas(8) int I = 0; return I; }
inline long placed() { char C = 0; return reinterpret_cast<long>(&C); }
#else
[[nodiscard, gnu::hot]] __attribute__((visibility("default"))) constexpr int tuned() { return 1; }
inline constexpr int Count = 3;
inline int spelled(void) noexcept { return 1; }
inline int lined() { __attribute__((aligned(8))) int I = 0; return I; }
inline long placed() { [[gnu::aligned(64)]] char C = 0; return reinterpret_cast<long>(&C); }
#endif
//--- left.cpp
#include "shared.h"
long left() { return tuned() + Count + spelled() + lined() + placed(); }
//--- right.cpp
#include "shared.h"
long right() { return tuned() + Count + spelled() + lined() + placed(); }
