// Each flag is blamed for what it changes, and for nothing else.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -fshort-enums -fpack-struct=4 -funsigned-char' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error meaning-mismatch widen(char) | flag -funsigned-char
// CHECK-NEXT: error type-mismatch Log | flag -fpack-struct=4
// CHECK-NEXT: error type-mismatch Side | affected: Oar | flag -fshort-enums
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -fshort-enums -fpack-struct=4 -funsigned-char' 'right.cpp -fshort-enums -fpack-struct=4 -funsigned-char'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
enum Side { Port, Starboard };
struct Oar { Side Where; };
struct Log { char Kind; long Miles; };
struct Bytes { unsigned char A, B; };
inline int widen(char C) { return C; }
//--- left.cpp
#include "shared.h"
int left() { return widen('a'); }
//--- right.cpp
#include "shared.h"
int right() { return widen('a'); }
