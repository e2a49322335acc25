// Equal tokens name another type. The cause is followed through the typedefs and
// constants in between.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DWIDE' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Table | affected: bits() | macro WIDE
// CHECK-NEXT: end

// RUN: odrscan report --fail-on never | FileCheck %s --check-prefix=TEXT
// TEXT: cause: macro 'WIDE' is set by -DWIDE for left.cpp and not set for right.cpp, which changes 'Word', then 'Index'

// RUN: %{build} 'left.cpp -DWIDE' 'right.cpp -DWIDE'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#ifdef WIDE
using Word = long;
#else
using Word = int;
#endif
using Index = Word;
constexpr int Bits = sizeof(Index) * 8;
struct Table { Index First; };
inline int bits() { return Bits; }
//--- left.cpp
#include "shared.h"
int left() { return bits(); }
//--- right.cpp
#include "shared.h"
int right() { return bits(); }
