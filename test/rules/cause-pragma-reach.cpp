// A pragma that is left on packs the library's types and local ones too.
// RUN: %{setup} && %{build} one.cpp two.cpp && %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Entry | affected: stride() | pragma pack
// CHECK-NEXT: end
// RUN: sed -i 1d one.cpp && odrscan check | grep '^no findings'
//--- entry.h
#include <utility>
struct Entry { std::pair<char, long> Both; };
inline int stride() { struct Cell { char Tag; long Value; }; return sizeof(Cell); }
//--- one.cpp
#pragma pack(1)
#include "entry.h"
int one() { return stride(); }
//--- two.cpp
#include "entry.h"
int two() { return stride(); }
