// A hint is no longer a note where an overloaded operator lets it change a
// value. In a template, that depends on the instance.
// RUN: %{setup}
// RUN: for Case in OPERAND FRACTION GROUPING; do \
// RUN:   c++ -D$Case left.cpp -Dleft=main -o hinted && \
// RUN:   c++ -D$Case left.cpp -Dleft=main -DPLAIN -o plain && \
// RUN:   ./hinted && %{exits} 1 ./plain && \
// RUN:   %{build} "left.cpp -D$Case" "right.cpp -D$Case -DPLAIN" && \
// RUN:   %{findings} | grep '^error .* | macro PLAIN' || exit 1; done

// RUN: %{build} 'left.cpp' 'right.cpp -DPLAIN'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: note definition-mismatch {{.*}} | macro PLAIN
// CHECK-NEXT: end

//--- shared.h
#ifdef PLAIN
#define LIKELY(X) (X)
#define BARE(X) X
#else
#define LIKELY(X) __builtin_expect(!!(X), 1)
#define BARE(X) __builtin_expect(X, 1)
#endif
struct Odd {
  int operator&&(long N) const { return N != 1; }
  double operator<(int) const { return 0.5; }
  friend int operator||(bool B, Odd) { return !B; }
};
#if defined OPERAND
template <class T> int run(T A, long N = 5) { return A && LIKELY(N); }
#elif defined FRACTION
template <class T> int run(T A) { return BARE(A < 1) ? 1 : 0; }
#elif defined GROUPING
inline int run(Odd A, bool B = true) { return B || BARE(B || A) ? 0 : 1; }
#else
template <class T> int run(T A, long N = 5) { return A && LIKELY(N > 1); }
#endif
//--- left.cpp
#include "shared.h"
int left() { return run(Odd()); }
//--- right.cpp
#include "shared.h"
int right() { return run(Odd()); }
