// A -D that differs gives an inline function two variants. The one that no
// definition reads is not blamed.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DDEPTH=2 -DIDLE=1' 'right.cpp -D DEPTH=9 -DIDLE=2'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch depth() | macro DEPTH
// CHECK-NEXT: end

// RUN: odrscan report --fail-on never | FileCheck %s --check-prefix=TEXT
// TEXT: shared.h:1:12: error: 'depth()' has 2 variants in program 'app' [definition-mismatch]
// TEXT: variant 1 (kept): left.cpp | variant 2: right.cpp
// TEXT: ^~~~~ 2 {{.*}} ^~~~~ 9
// TEXT: cause: macro 'DEPTH' is set by -DDEPTH=2 for left.cpp and by -D DEPTH=9 for right.cpp
// TEXT: note: the linker keeps variant 1, because left.o comes before right.o
// TEXT: help: give 'DEPTH' one value in every unit of 'app'

// RUN: %{build} 'left.cpp -DDEPTH=2 -DIDLE=1' 'right.cpp -DDEPTH=2 -DIDLE=1'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
inline int depth() { return DEPTH; }
inline int width() { return 4; }
//--- left.cpp
#include "shared.h"
int left() { return depth() + width() + IDLE; }
//--- right.cpp
#include "shared.h"
int right() { return depth() + width() + IDLE; }
