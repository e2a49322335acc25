// One header comes too late in one unit. That is one fault, however many macros
// the header sets.
// RUN: %{setup}
// RUN: %{build} 'left.cpp' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Row | affected: cacheSize() | macro WITH_ID | macro WITH_CACHE
// CHECK-NEXT: end

// RUN: odrscan report --fail-on never | FileCheck %s --check-prefix=TEXT
// TEXT: too late for right.cpp (at options.h:1, after shared.h:2 reads it)
// TEXT: help: include 'options.h' before right.cpp:1, or in 'shared.h' itself

// RUN: sed -i '1i #include "options.h"' shared.h
// RUN: odrscan check | grep '^no findings'

//--- shared.h
struct Row {
#ifdef WITH_ID
  int Id;
#endif
  int Value;
};
#if WITH_CACHE
inline int cacheSize() { return 8; }
#else
inline int cacheSize() { return 0; }
#endif
//--- options.h
#define WITH_ID
#define WITH_CACHE 1
//--- left.cpp
#include "options.h"
#include "shared.h"
int left() { return cacheSize(); }
//--- right.cpp
#include "shared.h"
#include "options.h"
int right() { return cacheSize(); }
