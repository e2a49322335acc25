// Orders that change nothing cost no second parse: overloads that cannot take
// the call, a built-in function, a using-directive in another function, a class
// that is only pointed to, and a digit separator in a macro.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %S/Inputs/same-records | FileCheck %s --implicit-check-not=retried
// CHECK: 2 of 2 units shared headers

//--- money.h
#pragma once
#include <algorithm>
#include <memory>
#include <string>
#define LOW_HALF(x) (x & 0xFF'FF'FF'FF)
namespace shop {
struct Ledger;
struct Money {
  Money(int cents) : cents(cents) {}
  int cents;
  std::shared_ptr<Ledger> ledger;
};
inline bool operator<(const Money &a, const Money &b) { return a.cents < b.cents; }
inline bool owes(Money m) { return __builtin_expect(m < 0, 0); }
inline int least(int a, int b) { return (std::min)(a, b); }
inline std::string sign() { using namespace std::string_literals; return "$"s; }
}
//--- ledger.h
#pragma once
#include <chrono>
#include <optional>
namespace shop {
struct Ledger { int lines; };
template <class T> struct Page { T first; };
template <class T, class U> bool operator<(const U &, Page<T>) { return true; }
inline bool full(Ledger l) { return __builtin_expect(l.lines > 9, 0); }
}
//--- one.cpp
#include "money.h"
#include "ledger.h"
bool one() { return shop::owes(1); }
//--- two.cpp
#include "ledger.h"
#include "money.h"
bool two() { return shop::owes(2); }
//--- compile_commands.json
[{"directory": ".", "file": "one.cpp", "command": "c++ -std=c++17 -c one.cpp"},
 {"directory": ".", "file": "two.cpp", "command": "c++ -std=c++17 -c two.cpp"}]
