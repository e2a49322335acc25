// One unit lacks a header's specialization, and has only a declaration of a type
// that a trait looks into.
// RUN: %{setup}
// RUN: %{build} 'left.cpp' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error specialization-mismatch Code<char> | affected: Code<char>::get() | include codes.h
// CHECK-NEXT: error specialization-mismatch Sized<Blob{{.*}} | incomplete-type Blob
// CHECK-NEXT: end

// RUN: sed s/left/right/ left.cpp > right.cpp
// RUN: odrscan check | grep '^no findings'

//--- shared.h
template <class T> struct Code { static int get() { return 0; } };
template <class T, class = void> struct Sized { static constexpr int Value = 0; };
template <class T> struct Sized<T, decltype(void(sizeof(T)))> { static constexpr int Value = 1; };
struct Blob;
//--- codes.h
template <> struct Code<char> { static int get() { return 1; } };
//--- left.cpp
#include "shared.h"
#include "codes.h"
struct Blob {};
int left() { return Code<char>::get() + Sized<Blob>::Value; }
//--- right.cpp
#include "shared.h"
int right() { return Code<char>::get() + Sized<Blob>::Value; }
