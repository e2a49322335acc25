// No record holds the checkout's path or the time of the scan, and line ends
// change nothing.
// RUN: rm -rf %t && split-file %s %t/one && split-file %s %t/somewhere/else
// RUN: cd %t/one && sed -i "s|@DIR@|$PWD|g" *.json && odrscan dump > %t/first
// RUN: cd %t/somewhere/else && sed -i "s|@DIR@|$PWD|g" *.json && sed -i 's/$/\r/' *.cpp include/*
// RUN: sleep 1 && odrscan dump | diff %t/first -
// RUN: FileCheck %s < %t/first
// CHECK: 'describe(int)' function plain shared used

//--- include/paths.h
#pragma once
#include <cassert>
template <int Size> int length(const char (&)[Size]) { return Size; }
template <class F> int call(F f) { return f(); }
inline int describe(int n) {
  assert(n > 0);
  enum { unnamed = sizeof(__FILE__) };
  const char *stamp = __TIME__ DATA R"(two
lines)";
  return length(__FILE__) + call([&] { return *stamp + unnamed; });
}
//--- main.cpp
#include "paths.h"
int main() { return describe(1); }
//--- compile_commands.json
[{"directory": "@DIR@", "file": "@DIR@/main.cpp",
  "arguments": ["c++", "-I@DIR@/include", "-DDATA=\"@DIR@/data\"", "-c", "@DIR@/main.cpp"]}]
