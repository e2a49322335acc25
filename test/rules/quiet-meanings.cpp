// Equal tokens differ through an overload that a template's initializer finds, the
// type of an enumerator, an asm label, C's abs, linkage, and the width of a float.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -mlong-double-64' right.cpp
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error meaning-mismatch Cell<int>::Weight | declaration weigh
// CHECK-NEXT: error meaning-mismatch convert() | declaration letter(int)
// CHECK-NEXT: error meaning-mismatch distance(double) | include stdlib.h
// CHECK-NEXT: error meaning-mismatch level() | declaration threshold()
// CHECK-NEXT: error meaning-mismatch positive() | declaration One
// CHECK-NEXT: error meaning-mismatch precise() | flag -mlong-double-64
// CHECK-NEXT: end

//--- shared.h
template <class T> struct Cell { int Weight = weigh(T()); };
inline bool positive() { return -1 < One; }
inline int convert() { return letter('a'); }
inline double distance(double D) { return abs(D); }
inline int level() { return threshold(); }
inline bool precise() { long double Tiny = 1e-18; return 1 + Tiny > 1; }
//--- use.inc
return Cell<int>().Weight + positive() + convert() + distance(-0.5) + level() + precise();
//--- left.cpp
#include <cstdlib>
inline int weigh(long) { return 1; }
enum : int { One = 1 };
extern "C" int letter(int) __asm__("toupper");
static int threshold() { return 1; }
#include "shared.h"
int left() {
#include "use.inc"
}
//--- right.cpp
#include <stdlib.h>
inline int weigh(int) { return 2; }
enum : unsigned { One = 1 };
extern "C" int letter(int) __asm__("tolower");
int threshold() { return 2; }
#include "shared.h"
int right() {
#include "use.inc"
}
