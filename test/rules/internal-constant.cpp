// A shared definition may use an internal constant only if it is equal everywhere.
// RUN: %{setup}
// RUN: %{build} 'left.cpp' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error internal-reference retries() | declaration Retries
// CHECK-NEXT: end

// RUN: sed -i s/5/3/ right.cpp
// RUN: odrscan check | grep '^no findings'

//--- shared.h
inline int retries() { return Retries; }
//--- left.cpp
const int Retries = 3;
#include "shared.h"
int left() { return retries(); }
//--- right.cpp
const int Retries = 5;
#include "shared.h"
int right() { return retries(); }
