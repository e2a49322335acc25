// Templates that overload one name have different keys, or they would look like
// variants of each other. A template has one key however its unit is ordered.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: odrscan dump | grep -o ' key=[0-9a-f]*' | sort | uniq -c | FileCheck %s
// CHECK-COUNT-18: {{^ *}}2 key=
// CHECK-NOT: key=

//--- overloads.h
#include <type_traits>
template <class T> std::enable_if_t<std::is_integral_v<T>> pick(T) {}
template <class T> std::enable_if_t<!std::is_integral_v<T>> pick(T) {}
template <class T> auto pick(T t) -> decltype(t.size()) { return 0; }
template <class T> auto pick(T t) -> decltype(t.length()) { return 0; }
template <class T> requires(sizeof(T) == 1) void pick(T *) {}
template <class T> requires(sizeof(T) == 2) void pick(T *) {}
template <class T> auto pick(T t) -> decltype(*t) { return *t; }
template <int N> void pick() {}
template <long N> void pick() {}
template <class... T> void pick() {}
template <class T, class = void> struct Has {};
template <class T> struct Has<T, typename T::key> {};
template <class T> struct Has<T, typename T::value> {};
template <class R> struct Has<R()> {};
template <class R> struct Has<R() noexcept> {};
template <class T> struct Pair {
  void swap() & {}
  void swap() && {}
};
//--- one.cpp
#include "overloads.h"
//--- two.cpp
struct Handle;
int operator*(Handle);
template <class U> auto other(U u) -> decltype(u.size());
#include "overloads.h"
//--- compile_commands.json
[{"directory": ".", "file": "one.cpp", "command": "c++ -std=c++20 -c one.cpp"},
 {"directory": ".", "file": "two.cpp", "command": "c++ -std=c++20 -c two.cpp"}]
