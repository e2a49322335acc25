// Only a unit that calls a function is said to run the kept copy. With a template,
// that depends on the instance.
// RUN: %{setup}
// RUN: %{build} 'first.cpp -DA=1 -DB=1' 'idle.cpp -DA=2 -DB=2' 'caller.cpp -DA=2 -DB=2'
// RUN: not odrscan check --root . | FileCheck %s
// CHECK: note: calls in caller.cpp run variant 1 unless
// CHECK: note: calls in caller.cpp may run variant 1, since

//--- shared.h
inline int limit() { return A; }
template <class T> int step() { return B; }
//--- first.cpp
#include "shared.h"
int first() { return limit() + step<int>(); }
//--- idle.cpp
#include "shared.h"
//--- caller.cpp
#include "shared.h"
int caller() { return limit() + step<int>() + step<char>(); }
