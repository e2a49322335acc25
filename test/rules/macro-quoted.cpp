// The # operator hides which macro made a token, and an empty macro makes none.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DOWNER=ann -DNEGATE=' 'right.cpp -DOWNER=bob -DNEGATE=-'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch owner() | macro OWNER
// CHECK-NEXT: error definition-mismatch sign() | macro NEGATE
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -DOWNER=ann -DNEGATE=' 'right.cpp -DOWNER=ann -DNEGATE='
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#define QUOTE_(X) #X
#define QUOTE(X) QUOTE_(X)
inline const char *owner() { return QUOTE(OWNER); }
inline int sign() { return NEGATE 1; }
//--- left.cpp
#include "shared.h"
int left() { return *owner() + sign(); }
//--- right.cpp
#include "shared.h"
int right() { return *owner() + sign(); }
