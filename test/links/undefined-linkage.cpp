// A C header without extern "C" is one fault for all its functions.
// RUN: %{unpack} && not sh -e build
// RUN: %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'fan_on()' is not defined in program 'app' [undefined-symbol]
// CHECK: cause: fan.c defines 'fan_on' with C linkage, but main.cpp declares it with C++ linkage
// CHECK-NEXT: affected: fan_off()
// CHECK-NEXT: help: put the declaration at fan.h:1 inside extern "C"
// CHECK: 1 error in 2 units
// RUN: sed -i 's/#include.*/namespace hw {\n&\n}\nusing namespace hw;/' main.cpp
// RUN: %{exits} 1 %{check} build | grep "fan.c defines 'fan_on' with C linkage"
// RUN: sed -i 's/#include.*/extern "C" {\n&\n}/' main.cpp && %{check} build | grep 'no findings'

// The C file is compiled as C++.
// RUN: sed 's/^cc/c++/' build > as-cxx
// RUN: %{exits} 1 %{check} as-cxx | FileCheck %s --check-prefix=CXX
// CXX: cause: fan.c is compiled as C++, so it defines 'fan_on()' instead
// CXX: help: compile fan.c with the C compiler

// The C driver leaves out the C++ runtime.
// RUN: sed 's/^c++ main.o/cc main.o/' build > c-driver && not sh -e c-driver
// RUN: %{exits} 1 %{check} c-driver | FileCheck %s --check-prefix=DRIVER
// DRIVER: cause: 'app' is linked by cc, which does not add the C++ runtime library
// DRIVER: help: link 'app' with the C++ driver
// DRIVER: 1 error in 2 units
// RUN: sed -i 's/-o app/-lstdc++ &/' c-driver && %{check} c-driver | grep 'no findings'
//--- fan.h
int fan_on(void);
int fan_off(void);
//--- fan.c
int fan_on(void) { return 1; }
int fan_off(void) { return 0; }
//--- main.cpp
#include "fan.h"
int main() { throw new int(fan_on() + fan_off()); }
//--- build
cc -c fan.c -o fan.o
c++ -c main.cpp -o main.o
c++ main.o fan.o -o app
