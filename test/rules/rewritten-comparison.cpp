// C++20 turns != into the negation of ==. An operator that does just that for
// older standards means the same, and one that does something else does not.
// RUN: %{setup}
// RUN: %{build} 'old.cpp -std=c++17' 'new.cpp -std=c++20'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error meaning-mismatch moved(Mask, Mask) | flag -std=c++20
// CHECK-NEXT: note definition-mismatch changed(Id, Id)
// CHECK-NEXT: end

//--- shared.h
struct Id { int Value; };
inline bool operator==(Id A, Id B) { return A.Value == B.Value; }
struct Mask { int Bits; };
inline bool operator==(Mask A, Mask B) { return A.Bits == B.Bits; }
#if __cplusplus < 202002L
inline bool operator!=(Id A, Id B) { return !(A == B); }
inline bool operator!=(Mask A, Mask B) { return !(A == A); }
#endif
inline bool changed(Id A, Id B) { return A != B; }
inline bool moved(Mask A, Mask B) { return A != B; }
//--- old.cpp
#include "shared.h"
bool before() { return changed({1}, {2}) && moved({1}, {2}); }
//--- new.cpp
#include "shared.h"
bool after() { return changed({1}, {2}) && moved({1}, {2}); }
