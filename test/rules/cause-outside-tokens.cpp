// What changes a layout need not stand between the braces of the class.
// RUN: %{setup} && %{build} 'one.cpp -DTIGHT -fshort-wchar -fopenmp' two.cpp
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch fill(int *) | flag -fopenmp
// CHECK-NEXT: error meaning-mismatch width() | flag -fshort-wchar
// CHECK-NEXT: error type-mismatch Frame | affected: Header | macro TIGHT
// CHECK-NEXT: end
// RUN: %{build} one.cpp two.cpp && odrscan check | grep '^no findings'
//--- wire.h
#ifdef TIGHT
#define PACKED __attribute__((packed))
#else
#define PACKED
#endif
struct Frame { char Kind; int Size; } PACKED;
struct Header { char Kind; long Size; }
#ifdef TIGHT
__attribute__((packed))
#endif
;
inline int width() { return sizeof(L"w"); }
inline void fill(int *Out) {
#pragma omp parallel for
  for (int I = 0; I < 8; ++I) Out[I] = I;
}
//--- one.cpp
#include "wire.h"
int one() { fill(nullptr); return width(); }
//--- two.cpp
#include "wire.h"
int two() { return width(); }
