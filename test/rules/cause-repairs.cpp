// A macro that differs is not always repaired by giving it one value.
// RUN: %{setup} && %{build} 'one.cpp -Iold -march=haswell' 'two.cpp -Inew -msse4.2'
// RUN: not odrscan check --root . | FileCheck %s
// CHECK-DAG: help: let every unit find the same copy of 'config.h'
// CHECK-DAG: help: rename the include guard of 'vendor.h' or of 'util.h'
// CHECK-DAG: help: include <limits.h> before two.cpp:1, or in 'types.h' itself
// CHECK-DAG: cause: flag -march=haswell is given for one.cpp
// CHECK: 4 errors in 3 units
//--- old/config.h
#define SLOTS 4
typedef int Index;
//--- new/config.h
#define SLOTS 8
typedef long Index;
#define HAVE_WIDE
//--- vendor.h
#ifndef UTIL_H
#define UTIL_H
#endif
//--- util.h
#ifndef UTIL_H
#define UTIL_H
#define HAS_CLOCK
#endif
//--- types.h
#include "util.h"
#include <config.h>
struct Ring { char Data[SLOTS]; };
struct Cursor { Index At; };
struct Text {
#ifdef HAVE_WIDE
  long Length;
#endif
};
struct Timer {
#ifdef HAS_CLOCK
  long Start;
#endif
};
struct Range {
#ifdef INT_MAX
  int Last;
#endif
};
struct Lanes {
#ifdef __AVX__
  float Upper[4];
#endif
};
//--- one.cpp
#include <limits.h>
#include "vendor.h"
#include "types.h"
//--- two.cpp
#include "types.h"
