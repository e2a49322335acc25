// A cause is followed through the macros that it decides. A macro that differs
// but has no part in the outcome of an #if is not blamed.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DLEVEL=1 -DBIG -std=c++17' 'right.cpp -DLEVEL=2 -std=c++20'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch half() | macro BIG
// CHECK-NEXT: end

// RUN: odrscan report --fail-on never | FileCheck %s --check-prefix=TEXT
// TEXT: cause: macro 'BIG' is set by -DBIG for left.cpp and not set for right.cpp, which changes 'PAGE'

// RUN: %{build} 'left.cpp -DLEVEL=1 -DBIG -std=c++17' 'right.cpp -DLEVEL=1 -DBIG -std=c++17'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#if LEVEL > 0 && (defined(BIG) || __cplusplus < 201103L)
#define PAGE 4096
#else
#define PAGE 512
#endif
#define HALF (PAGE / 2)
inline int half() { return HALF; }
//--- left.cpp
#include "shared.h"
int left() { return half(); }
//--- right.cpp
#include "shared.h"
int right() { return half(); }
