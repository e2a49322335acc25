// libstdc++ defines each feature's macro in <bits/version.h>, at the request of
// another header. The plan knows which header that is.
// RUN: rm -rf %t && split-file %s %t && cd %t

// A feature is there from its own header on, however many came before.
// RUN: %python commands.py late1 late2
// RUN: %S/Inputs/same-records | FileCheck %s --implicit-check-not=retried -DUNITS=2
// CHECK: [[UNITS]] of [[UNITS]] units shared headers
// RUN: %{exits} 1 odrscan check --share-all | FileCheck %s --check-prefix=FOUND
// FOUND: error: 'Early' has 2 variants

// A unit that finds a feature missing is not given its header as an extra.
// RUN: %python commands.py with1 with2 without1 without2
// RUN: %S/Inputs/same-records | FileCheck %s --implicit-check-not=retried -DUNITS=4

// An outline does not see this #ifdef, so it takes one retry to learn the order.
// RUN: sed -i 's/#if /#ifdef /' early.h && %python commands.py late1 late2
// RUN: %S/Inputs/same-records | grep retried | count 1

//--- commands.py
import json
import sys

with open("compile_commands.json", "w") as out:
    json.dump([{"directory": ".", "file": f"{name}.cpp", "command": f"g++ -std=c++23 -c {name}.cpp"}
               for name in sys.argv[1:]], out)
//--- early.h
#pragma once
struct Early {
#if __cpp_lib_any
  long any;
#endif
  char end;
};
//--- late.h
#pragma once
#include <any>
#include <expected>
struct Late {
#if defined(__cpp_lib_any) && defined(__cpp_lib_freestanding_expected)
  long both;
#endif
};
//--- late1.cpp
#include <array>
#include <ratio>
#include <tuple>
#include "early.h"
#include "late.h"
Early first;
int size() { return sizeof first; }
//--- late2.cpp
#include <array>
#include <ratio>
#include <tuple>
#include "late.h"
#include "early.h"
Early second;
int size();
int main() { return size(); }
//--- with1.cpp
#include <any>
#include <tuple>
//--- with2.cpp
#include <any>
#include <tuple>
//--- without1.cpp
#include <tuple>
#include "early.h"
//--- without2.cpp
#include <tuple>
#include "early.h"
