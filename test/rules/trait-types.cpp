// A trait that only names a type is an instance too, and so is an aggregate that
// one unit only initializes. What rests on them is one finding.
// RUN: %{setup}
// RUN: %{build} left.cpp right.cpp
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error specialization-mismatch Storage<Pixel> | affected: Slot<Pixel>; blank<Pixel>() | include wide.h
// CHECK-NEXT: end

// RUN: sed -i '1a #include "wide.h"' right.cpp
// RUN: odrscan check | grep '^no findings'

// RUN: %{build} 'left.cpp -fpack-struct=1' right.cpp
// RUN: %{findings} | grep '^error type-mismatch .*Slot<Pixel>.* | flag -fpack-struct=1'

//--- shared.h
struct Pixel;
template <class T> struct Storage { using Type = char; };
template <class T> struct Slot { int Uses; typename Storage<T>::Type Value; };
template <class T> typename Storage<T>::Type blank() { return 0; }
int usesOf(Slot<Pixel> *);
//--- wide.h
template <> struct Storage<Pixel> { using Type = double; };
//--- left.cpp
#include "shared.h"
#include "wide.h"
int usesOf(Slot<Pixel> *First) { return First[1].Uses + blank<Pixel>(); }
//--- right.cpp
#include "shared.h"
int right() {
  Slot<Pixel> Slots[2] = {{1, 0}, {2, 0}};
  return usesOf(Slots) + blank<Pixel>();
}
