// -fpack-struct also moves a virtual table pointer and the library's classes.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -fpack-struct=4 -DEXTRA' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Named | affected: Port | flag -fpack-struct=4
// CHECK-NEXT: error type-mismatch Peer | macro EXTRA
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -fpack-struct=4 -DEXTRA' 'right.cpp -fpack-struct=4 -DEXTRA'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#include <string>
struct Port { virtual void open() {} };
struct Named { std::string Name; };
struct Peer {
#ifdef EXTRA
  char Extra;
#endif
  char Id;
};
//--- left.cpp
#include "shared.h"
//--- right.cpp
#include "shared.h"
