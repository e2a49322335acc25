// An overrider is virtual whether it says so or not.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DSPELLING=virtual' 'right.cpp -DSPELLING='
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: note type-mismatch Square | affected: Square::sides() | macro SPELLING
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -DSPELLING=virtual' 'right.cpp -DSPELLING=virtual'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
struct Shape { virtual int sides() { return 0; } };
struct Square : Shape { SPELLING int sides() { return 4; } };
//--- left.cpp
#include "shared.h"
int left() { return Square().sides(); }
//--- right.cpp
#include "shared.h"
int right() { return Square().sides(); }
