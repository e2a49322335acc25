// consteval and a cast to void are form. mutable, a packed member of unnamed type
// and a constant's last digit are not.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -std=c++20 -DCHECKED -DLAZY -DPACKED -DRATE=1.00000001' 'right.cpp -std=c++20 -DRATE=1.00000002'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error internal-reference rate() | macro RATE
// CHECK-NEXT: error meaning-mismatch Wire::Header | macro PACKED
// CHECK-NEXT: error type-mismatch Memo | macro LAZY
// CHECK-NEXT: note definition-mismatch first(int) | affected: width() | macro CHECKED
// CHECK-NEXT: end

//--- shared.h
#include <assert.h>
#ifdef CHECKED
consteval int width() { return 8; }
inline int first(int Size) { assert(Size > 0); return 0; }
#else
constexpr int width() { return 8; }
inline int first(int Size) { (void)Size; return 0; }
#endif
struct Memo {
#ifdef LAZY
  mutable
#endif
  int Value;
};
constexpr double Rate = RATE;
inline double rate() { return Rate; }
#ifdef PACKED
#pragma pack(1)
#endif
struct Wire { static inline struct { char Tag; long Size; } Header; };
//--- left.cpp
#include "shared.h"
long left() { return width() + first(1) + rate() + Wire::Header.Size; }
//--- right.cpp
#include "shared.h"
long right() { return width() + first(1) + rate() + Wire::Header.Size; }
