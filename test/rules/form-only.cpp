// Specifiers, attributes and spellings that have no effect are notes. An attribute
// that has one is an error.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DPLAIN' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch both() | affected: placed() | macro PLAIN
// CHECK-NEXT: note definition-mismatch Count | affected: Table; Wide; lined(); moved(); spelled(); tuned() | macro PLAIN
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -DPLAIN' 'right.cpp -DPLAIN'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
template <class T, class U> struct Pair { T A; U B; };
#ifdef PLAIN
inline int tuned() { return 1; }
inline const int Count = 3;
inline int spelled() throw() { return 1; }
inline int lined() { alignas(8) int I = 0; return I; }
inline int moved() { alignas(long) Pair<char, char> P{}; alignas(8) int I = 0; return I + P.A; }
inline long both() { alignas(64) char A = 0, B = 0; return &A - &B; }
inline long placed() { char C = 0; return reinterpret_cast<long>(&C); }
alignas(16) inline int Wide = 1;
alignas(64) inline int Table[4];
#else
inline int Wide __attribute__((aligned(16))) = 1;
inline __attribute__((aligned(64))) int Table[4];
[[nodiscard, gnu::hot]] __attribute__((visibility("default"))) constexpr int tuned() { return 1; }
inline constexpr int Count = 3;
inline int spelled(void) noexcept { return 1; }
inline int lined() { __attribute__((aligned(8))) int I = 0; return I; }
inline int moved() {
  Pair<char, char> P __attribute__((aligned(alignof(long)))){};
  int I [[gnu::aligned(8)]] = 0;
  return I + P.A;
}
inline long both() { char A = 0, B __attribute__((aligned(64))) = 0; return &A - &B; }
inline long placed() { [[gnu::aligned(64)]] char C = 0; return reinterpret_cast<long>(&C); }
#endif
//--- left.cpp
#include "shared.h"
long left() { return moved() + both() + tuned() + Count + spelled() + lined() + placed(); }
//--- right.cpp
#include "shared.h"
long right() { return moved() + both() + tuned() + Count + spelled() + lined() + placed(); }
