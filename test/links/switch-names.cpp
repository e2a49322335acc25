// Two units make different symbols of one header's declarations. Each word of
// the command that does so is one finding.
// RUN: %{unpack} && not sh -e build
// RUN: %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'gain(float)' is not defined
// CHECK: cause: macro 'WIDE' is {{.*}}-DWIDE for mix.cpp{{.*}}'Sample'
// CHECK-NEXT: affected: mute(float*)
// CHECK: error: 'mix::v1::open()' is not defined
// CHECK: cause: macro 'EDITION' is {{.*}}-DEDITION=v2 for mix.cpp
// CHECK: error: 'watch(void (*)() noexcept)' is not defined
// CHECK: cause: flag -std=c++17 is given for main.cpp and -std=c++14 for mix.cpp
// CHECK: help: choose one of -std=c++17 and -std=c++14 for every unit
// CHECK: 3 errors in 2 units
// RUN: sed -i 's/14 -DWIDE -DEDITION=v2/17/' build && %{check} build | grep 'no findings'
//--- mix.h
#ifdef WIDE
using Sample = double;
#else
using Sample = float;
#endif
#ifndef EDITION
#define EDITION v1
#endif
void gain(Sample);
void mute(Sample *);
namespace mix { inline namespace EDITION { void open(); } }
void watch(void (*)() noexcept);
//--- mix.cpp
#include "mix.h"
void gain(Sample) {}
void mute(Sample *) {}
void mix::open() {}
void watch(void (*)() noexcept) {}
//--- main.cpp
#include "mix.h"
int main() {
  gain(1);
  mute(nullptr);
  mix::open();
  watch(nullptr);
}
//--- build
c++ -std=c++14 -DWIDE -DEDITION=v2 -c mix.cpp -o mix.o
c++ -std=c++17 -c main.cpp -o main.o
c++ main.o mix.o -o app
