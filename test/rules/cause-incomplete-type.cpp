// Of the types that one unit only declares, the one whose destructor is skipped is to blame.
// RUN: %{setup} && %{build} 'owner.cpp -DLAST=1' 'user.cpp -DLAST=2'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error meaning-mismatch drop({{.*}}) | incomplete-type Node
// CHECK-NEXT: error type-mismatch Mode | macro LAST
// CHECK-NEXT: end
// RUN: sed -i '1i #include "types.h"' user.cpp && %{build} 'owner.cpp -DLAST=1' 'user.cpp -DLAST=1'
// RUN: odrscan check | grep '^no findings'
//--- types.h
enum class Kind : int { Leaf };
struct Arena {};
struct Log {};
struct Node { ~Node() {} };
//--- drop.h
enum class Kind : int;
enum Mode { Last = LAST };
struct Arena;
struct Log;
struct Node;
inline void drop(Kind, Mode, Arena *, Log *, Node *Old) { delete Old; }
//--- owner.cpp
#include "types.h"
#include "drop.h"
void owner() { drop({}, Last, nullptr, nullptr, nullptr); }
//--- user.cpp
#include "drop.h"
void user() { drop({}, Last, nullptr, nullptr, nullptr); }
