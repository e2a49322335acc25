// Each unit supplies its own using-directive and its own default argument.
// RUN: %{setup}
// RUN: %{build} 'left.cpp' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error meaning-mismatch margin() | declaration pad(int)
// CHECK-NEXT: error meaning-mismatch speed() | using limit
// CHECK-NEXT: end

// RUN: sed -i 's/country::/town::/; s/= 2/= 1/' right.cpp
// RUN: odrscan check | grep '^no findings'

//--- shared.h
inline int speed() { return limit(); }
inline int margin() { return pad(); }
//--- roads.h
namespace town { inline int limit() { return 50; } }
namespace country { inline int limit() { return 90; } }
//--- left.cpp
#include "roads.h"
using namespace town;
int pad(int N = 1) { return N; }
#include "shared.h"
int left() { return speed() + margin(); }
//--- right.cpp
#include "roads.h"
using country::limit;
int pad(int N = 2);
#include "shared.h"
int right() { return speed() + margin(); }
