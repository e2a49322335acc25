// A class template is drawn as one of its instances, and each instance of a
// function template counts for the route.
// RUN: %{setup} && %{build} 'a.cpp -DN=1' 'b.cpp -DN=2' 'c.cpp -DN=3' && odrscan index

// RUN: odrscan explain Box | FileCheck %s --check-prefix=BOX --match-full-lines
//      BOX: layout of 'Box<short>', in bytes (! marks a difference)
//      BOX: 0 2 Item: short | 0 2 Item: short
// BOX-NEXT: ! 2 1 Tag: char[1] | ! 2 2 Tag: char[2]

// RUN: odrscan explain 'scaled(T)' | FileCheck %s --check-prefix=ROUTE --match-full-lines
//      ROUTE: a.cpp > app: variant 1, the kept copy
// ROUTE-NEXT: b.cpp > app: variant 2, but runs {{.*}}
// ROUTE-NEXT: c.cpp > app: variant 3, but runs {{.*}}

//--- shared.h
template <class T> struct Box { T Item; char Tag[N]; };
template <class T> T scaled(T Value) { return Value * N; }
//--- a.cpp
#include "shared.h"
int a() { return sizeof(Box<short>) + scaled(1); }
//--- b.cpp
#include "shared.h"
int b() { return sizeof(Box<short>) + scaled(1) + scaled('b'); }
//--- c.cpp
#include "shared.h"
int c() { return scaled('c'); }
