// An alignment counts though it stands before the tokens of its variable.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DLINE=32' 'right.cpp -DLINE=64'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error meaning-mismatch Buffer | macro LINE
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -DLINE=64' 'right.cpp -DLINE=64'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
alignas(LINE) inline char Buffer[64];
//--- left.cpp
#include "shared.h"
char *left() { return Buffer; }
//--- right.cpp
#include "shared.h"
char *right() { return Buffer; }
