// A member that takes no room is an error if both copies have it and disagree.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DMOST=1 -DWORD=int' 'right.cpp -DMOST=2 -DWORD=long'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Limits | macro MOST
// CHECK-NEXT: error type-mismatch Traits | macro WORD
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -DMOST=1 -DWORD=int' 'right.cpp -DMOST=1 -DWORD=int'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
struct Limits { enum { Most = MOST }; };
struct Traits { using Word = WORD; };
//--- left.cpp
#include "shared.h"
//--- right.cpp
#include "shared.h"
