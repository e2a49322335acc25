// Templates whose constraints read alike are different if a name in them stands for
// something else. What their parameters are called does not tell them apart.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -std=c++20' 'right.cpp -std=c++20'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: note definition-mismatch next(T) | name next(T)
// CHECK-NEXT: end

//--- left.cpp
namespace tiny { template <class T> constexpr bool Fits = sizeof(T) == 1; }
using namespace tiny;
template <class T> requires Fits<T> int slots(T) { return 1; }
template <class T> auto next(T Old) -> decltype(Old + T()) { return Old + 1; }
int left() { return slots('a') + next(1); }
//--- right.cpp
namespace wide { template <class T> constexpr bool Fits = sizeof(T) == 4; }
using namespace wide;
template <class T> requires Fits<T> int slots(T) { return 4; }
template <class U> auto next(U Last) -> decltype(Last + U()) { return Last + 1; }
int right() { return slots(1) + next(1); }
