// htons is a macro only when optimizing. That is a note, but its argument is
// still compared.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -O2 -DPORT=1' 'right.cpp -O0 -DPORT=2'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch other() | macro PORT
// CHECK-NEXT: note definition-mismatch same(unsigned short) | flag -O2
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -O2 -DPORT=1' 'right.cpp -O2 -DPORT=1'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#include <arpa/inet.h>
#define BASE 80
inline unsigned same(unsigned short N) { return htons(N + BASE); }
inline unsigned other() { return htons(PORT); }
//--- left.cpp
#include "shared.h"
unsigned left() { return same(1) + other(); }
//--- right.cpp
#include "shared.h"
unsigned right() { return same(1) + other(); }
