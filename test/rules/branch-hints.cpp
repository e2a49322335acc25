// A hint for the optimizer is a note, in each of its usual spellings. It is an
// error where it changes a value, or its parentheses change the grouping.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DPLAIN' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch counted(int) | affected: fraction(double); regrouped(int, int) | macro PLAIN
// CHECK-NEXT: note definition-mismatch {{.*}} | macro PLAIN
// CHECK-NEXT: end
// RUN: odrscan check --format json > report.json || true
// RUN: for Name in branch loops spellings owner generic; do grep -q "\"$Name" report.json; done

// RUN: %{build} 'left.cpp -DPLAIN' 'right.cpp -DPLAIN'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#ifdef PLAIN
#define LIKELY(X) (X)
#define BARE(X) X
#define CAST(X) (!!(X))
#define EITHER(X) (X)
#define NONZERO(X) (X)
#else
#define LIKELY(X) __builtin_expect(!!(X), 1)
#define BARE(X) __builtin_expect(X, 0)
#define CAST(X) __builtin_expect(static_cast<bool>(X), true)
#define EITHER(X) (__builtin_expect(false || (X), false))
#define NONZERO(X) __builtin_expect_with_probability((X) != 0, 1, 0.9)
#endif
struct Handle { explicit operator bool() const { return true; } };
inline int branch(int A, const char *P) {
  if (LIKELY(A > 0) && !LIKELY(!P) && LIKELY(A == 1 || *P))
    return LIKELY(*P) ? 1 : 2;
  return 0;
}
inline bool loops(int A) {
  while (BARE(A > 9)) --A;
  for (; LIKELY(A & 1); ++A) {}
  do ++A; while (BARE(A < 3) && A);
  return LIKELY(A);
}
inline int spellings(unsigned A) { return CAST(A) || EITHER(A > 2) || NONZERO(A & 8); }
inline int owner(Handle H) { return [&] { return LIKELY(H) ? 1 : 0; }(); }
template <class T> int generic(T A) { return LIKELY(A) && BARE(A < 9) ? 1 : 0; }

inline int counted(int A) { return LIKELY(A); }
inline int fraction(double A) { return BARE(A) ? 1 : 0; }
inline int regrouped(int A, int B) { return BARE(A || B) && B ? 1 : 0; }

#define ALL branch(1, "") + loops(1) + spellings(1) + owner({}) + generic(1) + \
  counted(2) + fraction(0.5) + regrouped(1, 0)
//--- left.cpp
#include "shared.h"
int left() { return ALL; }
//--- right.cpp
#include "shared.h"
int right() { return ALL; }
