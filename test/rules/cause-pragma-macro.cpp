// Where both units read a #pragma pack, a macro sets its value or decides if it is undone.
// RUN: %{setup} && %{build} 'one.cpp -DALIGN=1 -DLEGACY' 'two.cpp -DALIGN=4'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Frame | macro ALIGN
// CHECK-NEXT: error type-mismatch Stats | macro LEGACY
// CHECK-NEXT: end
// RUN: %{build} 'one.cpp -DALIGN=4' 'two.cpp -DALIGN=4' && odrscan check | grep '^no findings'
//--- wire.h
#pragma pack(push, ALIGN)
struct Frame { char Kind; long Size; };
#pragma pack(pop)
#pragma pack(push, 2)
#ifndef LEGACY
#pragma pack(pop)
#endif
struct Stats { char Kind; long Count; };
//--- one.cpp
#include "wire.h"
//--- two.cpp
#include "wire.h"
