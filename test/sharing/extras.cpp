// A unit may be given library headers that it does not include. It is parsed
// again wherever one of them would show, and not otherwise.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %python commands.py all named completed redeclared linked clashing leaf
// RUN: %S/Inputs/same-records | sort | FileCheck %s --implicit-check-not=retried
// CHECK: clashing.cpp: retried: it did not parse after the shared headers
// CHECK: completed.cpp: retried: it does not include {{.*}}/tuple, which matters for 'std::tuple<int>'
// CHECK: linked.cpp: retried: it does not include {{.*}}/tuple, which matters for 'std::tuple<long>'
// CHECK: named.cpp: retried: {{.*}}/ctype.h came before named.cpp, which matters for the name 'toupper(int)'
// CHECK: redeclared.cpp: retried: {{.*}}/ctype.h came before redeclared.cpp, which matters for the name 'tolower(int)'
// RUN: odrscan dump --share-all --skip-sharing-check names > other.txt && not diff -q lone.txt other.txt

// A shared header's probe must not find an extra's function by its arguments.
// RUN: %python commands.py all probe1 probe2
// RUN: %S/Inputs/same-records | FileCheck %s --check-prefix=PROBE
// PROBE: probe{{.}}.cpp: retried: it does not include {{.*}}/tuple, which matters for 'std::tie
// RUN: odrscan dump --share-all --skip-sharing-check names > other.txt && not diff -q lone.txt other.txt

// Nor may it show where no name in the unit's text binds to it.
// RUN: %python commands.py all local placed deduced forward pointed keyword
// RUN: %S/Inputs/same-records | sort | FileCheck %s --check-prefix=UNNAMED
// UNNAMED: deduced.cpp: retried:
// UNNAMED: forward.cpp: retried:
// UNNAMED: keyword.cpp: retried: it asks for '__is_arithmetic'
// UNNAMED: local.cpp: retried:
// UNNAMED: placed.cpp: retried:
// UNNAMED: pointed.cpp: retried:

// The library waits for a header that sets its mode, and then declares again
// what that header has.
// RUN: %python commands.py configured1 configured2
// RUN: %S/Inputs/same-records | FileCheck %s --check-prefix=AFTER
// AFTER: configured2.cpp: retried: it does not include {{.*}}/ctype.h

// An extra does not make up for a forgotten #include.
// RUN: %python commands.py all forgot imported specialized nominated
// RUN: not odrscan dump --no-share > lone.txt
// RUN: not odrscan dump --share-all | diff lone.txt -
// RUN: not odrscan check --share-all | FileCheck %s --check-prefix=FORGOT
// FORGOT-DAG: forgot.cpp:{{.*}}named 'make_tuple'
// FORGOT-DAG: imported.cpp:{{.*}}no member named 'tie'
// FORGOT-DAG: specialized.cpp: failed
// FORGOT-DAG: nominated.cpp: failed

//--- commands.py
import json
import sys

with open("compile_commands.json", "w") as out:
    json.dump([{"directory": ".", "file": f"{name}.cpp", "command": f"c++ -std=c++17 -c {name}.cpp"}
               for name in sys.argv[1:]], out)
//--- all.cpp
#include <cctype>
#include <iterator>
#include <new>
#include <ratio>
#include <string_view>
#include <tuple>
#include <typeinfo>
#include <utility>
std::tuple<long> size;
//--- named.cpp
#include <utility>
inline long toupper(long c) { return c; }
long shout() { return toupper('a'); }
//--- completed.cpp
#include <utility>
template <class T, class = void> struct Slot { char value; };
template <class T> struct Slot<T, decltype(void(sizeof(T)))> { long value; };
struct Row { Slot<std::tuple<int>> slot; };
//--- redeclared.cpp
#include <utility>
extern "C" int tolower(int);
int whisper() { return tolower('A'); }
//--- linked.cpp
#include <typeinfo>
#include <utility>
const std::type_info &kind() { return typeid(std::tuple<long> *); }
//--- clashing.cpp
#include <utility>
int isblank = 1;
//--- probe.h
#pragma once
#include <utility>
template <class T, class = void> struct Ties { char value; };
template <class T> struct Ties<T, decltype(void(tie(std::declval<T &>())))> { long value; };
struct Knot { Ties<std::pair<int, int>> ties; };
//--- leaf.cpp
#include "probe.h"
//--- probe1.cpp
#include "probe.h"
//--- probe2.cpp
#include "probe.h"
//--- forgot.cpp
#include <utility>
template <class T> void pack(T t) { std::make_tuple(t); }
//--- imported.cpp
#include <utility>
using std::tie;
//--- specialized.cpp
#include <utility>
template <> struct std::ratio<12> {};
//--- nominated.cpp
#include <utility>
using namespace std::string_view_literals;
//--- local.cpp
#include <utility>
int quiet() { extern int tolower(int); return tolower('A'); }
//--- placed.cpp
#include <utility>
template <class Place> void *operator new(std::size_t, Place *at) { return at; }
template <class T> T *make(void *at) { return new (at) T; }
int *fresh(void *at) { return make<int>(at); }
//--- deduced.cpp
#include <utility>
char toupper(long);
template <class T> auto raised(T c) { return toupper(c); }
struct Letter { decltype(raised(1)) value; };
//--- forward.cpp
#include <utility>
namespace std { struct nothrow_t; }
//--- pointed.cpp
#include <initializer_list>
#include <typeinfo>
const std::type_info &kind() { return typeid(std::initializer_list<char> *); }
//--- keyword.cpp
#include <utility>
struct Traits {
#if __has_builtin(__is_arithmetic)
  long known;
#endif
};
//--- config.h
#pragma once
#define _FILE_OFFSET_BITS 64
extern "C" int toupper(int) noexcept;
//--- configured1.cpp
#include "config.h"
#include <cctype>
#include <cstddef>
//--- configured2.cpp
#include "config.h"
#include <cstddef>
int loud() { return toupper('a'); }
