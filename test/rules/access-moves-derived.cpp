// Access decides whether a derived class may use the padding of its base.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DACCESS=public' 'right.cpp -DACCESS=private'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Head | affected: Entry | macro ACCESS
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -DACCESS=public' 'right.cpp -DACCESS=public'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
class Head {
ACCESS:
  long Size;
  char Kind;
};
struct Entry : Head { char Flag; };
//--- left.cpp
#include "shared.h"
//--- right.cpp
#include "shared.h"
