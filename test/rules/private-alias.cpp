// Sources may each have an alias template of one name. That is an error once a
// shared definition uses it.
// RUN: %{setup}
// RUN: %{build} left.cpp right.cpp
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: note definition-mismatch Link | name Link
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -DSHARED' 'right.cpp -DSHARED'
// RUN: %{findings} | FileCheck %s --check-prefix=SHARED
// SHARED: error definition-mismatch Link | affected: Node | name Link

//--- shared.h
#ifdef SHARED
struct Node { Link<int> Next; };
#endif
//--- left.cpp
template <class T> using Link = T *;
#include "shared.h"
Link<int> Head;
//--- right.cpp
template <class T> using Link = T;
#include "shared.h"
Link<int> Tail;
