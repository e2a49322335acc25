// One unit includes the better overload too late, and never includes another.
// RUN: %{setup}
// RUN: %{build} 'left.cpp' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error meaning-mismatch load<yard::Crate>(const yard::Crate &) | include crates.h
// CHECK-NEXT: error meaning-mismatch scaled(double) | include exact.h
// CHECK-NEXT: end

// RUN: odrscan report --fail-on never | FileCheck %s --check-prefix=TEXT
// TEXT: cause: 'scale(double)' is declared at exact.h:1, which right.cpp includes too late, at right.cpp:2
// TEXT: help: include 'exact.h' in 'shared.h'
// TEXT: which right.cpp does not include

// RUN: sed s/left/right/ left.cpp > right.cpp
// RUN: odrscan check | grep '^no findings'

//--- shared.h
inline int scale(int N) { return N; }
inline int scaled(double N) { return scale(N); }
template <class T> int mass(const T &) { return 1; }
template <class T> int load(const T &Item) { return mass(Item); }
namespace yard { struct Crate {}; }
//--- exact.h
inline int scale(double N) { return N * 2; }
//--- crates.h
namespace yard { inline int mass(const Crate &) { return 9; } }
//--- left.cpp
#include "exact.h"
#include "shared.h"
#include "crates.h"
int left() { return scaled(1) + load(yard::Crate()); }
//--- right.cpp
#include "shared.h"
#include "exact.h"
int right() { return scaled(1) + load(yard::Crate()); }
