// Local names may differ as long as each use binds to the same declaration.
// RUN: %{setup}
// RUN: %{build} 'left.cpp' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch swapped(int, int) | name swapped(int, int)
// CHECK-NEXT: note definition-mismatch renamed{{.*}} | name renamed{{.*}}
// CHECK-NEXT: end

//--- shared.h

//--- left.cpp
#include "shared.h"
template <class T> T renamed(T A, int) { auto F = [A](T B) { return A - B; }; return F(1); }
inline int swapped(int A, int B) { return A - B; }
int left() { return renamed(1, 2) + swapped(1, 2); }
//--- right.cpp
#include "shared.h"
template <typename U> U renamed(U X, int Y) { auto G = [X](U Z) { return X - Z; }; return G(1); }
inline int swapped(int B, int A) { return A - B; }
int right() { return renamed(1, 2) + swapped(1, 2); }
