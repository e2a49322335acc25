// A default template argument is a cause, and its template gets no note besides.
// RUN: %{setup} && %{build} 'left.cpp -DCELL=char' 'right.cpp -DCELL=long'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error meaning-mismatch room() | declaration Ring
// CHECK-NEXT: error type-mismatch Sheet | macro CELL
// CHECK-NEXT: end
// RUN: odrscan report --fail-on never | FileCheck %s --check-prefix=TEXT
// TEXT: cause: a default argument of 'Ring' is '2' at left.cpp:1 for left.cpp and '3' at right.cpp:1 for right.cpp
// RUN: sed -i s/3/2/ right.cpp && %{build} 'left.cpp -DCELL=char' 'right.cpp -DCELL=char'
// RUN: odrscan check | grep '^no findings'
//--- shared.h
inline int room() { return sizeof(Ring<int>); }
template <class T = CELL> struct Row { T First; };
struct Sheet { Row<> Top; };
//--- left.cpp
template <class T, int N = 2> struct Ring { T Slots[N]; };
#include "shared.h"
int left(Sheet) { return room(); }
//--- right.cpp
template <class T, int N = 3> struct Ring { T Slots[N]; };
#include "shared.h"
int right(Sheet) { return room(); }
