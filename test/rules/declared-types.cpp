// A function that one unit only declares has its type traced to a macro too.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DLARGE -DLEVEL=long -DIDLE=1' 'right.cpp -DLEVEL=short -DIDLE=2'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error declaration-mismatch Level | macro LEVEL
// CHECK-NEXT: error declaration-mismatch tell() | macro LARGE
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -DLARGE -DLEVEL=long -DIDLE=1' 'right.cpp -DLARGE -DLEVEL=long -DIDLE=1'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#ifdef LARGE
typedef long Offset;
#else
typedef int Offset;
#endif
Offset tell();
//--- level.h
extern LEVEL Level;
//--- left.cpp
#include "shared.h"
#include "level.h"
LEVEL Level;
Offset tell() { return IDLE; }
//--- right.cpp
#include "shared.h"
#include "level.h"
long right() { return tell() + Level; }
