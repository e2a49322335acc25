// A check that returns or throws decides what its function does, even if both
// copies write it alike.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DMOST=1 -DDEEPEST=1' 'right.cpp -DMOST=2 -DDEEPEST=2'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch store(int) | macro MOST
// CHECK-NEXT: warning definition-mismatch descend(int) | macro DEEPEST
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -DMOST=1 -DDEEPEST=1' 'right.cpp -DMOST=1 -DDEEPEST=1'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#define CHECK_SIZE(N) if ((N) > MOST) return -1
#define CHECK_DEPTH(N) if ((N) > DEEPEST) throw N
inline int store(int N) { CHECK_SIZE(N); return 0; }
inline int descend(int N) { CHECK_DEPTH(N); return 0; }
//--- left.cpp
#include "shared.h"
int left() { return store(1) + descend(1); }
//--- right.cpp
#include "shared.h"
int right() { return store(1) + descend(1); }
