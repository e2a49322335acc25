// What differs because of a type is listed with it. A second macro is a second
// finding, and what only mentions the type is in neither.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DTAGGED -DCHATTY -DLIMIT=1' 'right.cpp -DLIMIT=2'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch limit(const Cell &) | macro LIMIT
// CHECK-NEXT: error type-mismatch Cell | affected: Grid; Slot<Cell>; gridSize(); valueOf(const Cell &) | macro TAGGED
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -DTAGGED -DCHATTY -DLIMIT=1' 'right.cpp -DTAGGED -DCHATTY -DLIMIT=1'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
struct Cell {
#ifdef TAGGED
  int Tag;
#endif
  int Value;
#ifdef CHATTY
  void print() const;
#endif
};
struct Grid { Cell Cells[4]; };
template <class T> struct Slot { T Held; };
struct Handle { Cell *Target; };
inline int valueOf(const Cell &C) { return C.Value; }
inline int gridSize() { return sizeof(Grid); }
inline int limit(const Cell &) { return LIMIT; }
//--- left.cpp
#include "shared.h"
int left(Slot<Cell> S) { return valueOf(S.Held) + gridSize() + limit(S.Held); }
//--- right.cpp
#include "shared.h"
int right(Slot<Cell> S) { return valueOf(S.Held) + gridSize() + limit(S.Held); }
