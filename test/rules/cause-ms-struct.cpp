// A #pragma ms_struct that is left on moves the bit-fields of later headers.
// RUN: %{setup} && %{build} 'left.cpp' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Bits | pragma ms_struct
// CHECK-NEXT: end
// RUN: echo '#pragma ms_struct off' >> wire.h && odrscan check | grep '^no findings'
//--- wire.h
#pragma ms_struct on
//--- bits.h
struct Bits { char Low : 3; int High : 5; };
//--- left.cpp
#include "wire.h"
#include "bits.h"
Bits Left;
//--- right.cpp
#include "bits.h"
Bits Right;
