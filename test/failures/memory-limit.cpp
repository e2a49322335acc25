// A unit that exhausts its memory is named, and the others are still checked.
// AddressSanitizer's own reservations allow no such limit.
// UNSUPPORTED: sanitizers
// RUN: %{setup}
// RUN: %{exits} 3 odrscan check --memory-limit 400 --no-share | FileCheck %s
// RUN: rm odrscan.db && %{exits} 3 odrscan check --memory-limit 400 --share-all | FileCheck %s
// CHECK: greedy.cpp: failed: its parse passed the memory limit of 400 MB
// CHECK: no findings in 1 other unit

//--- ring.h
#pragma once
inline int slots() { return 8; }
//--- good.cpp
#include "ring.h"
static int size = slots();
//--- greedy.cpp
#include "ring.h"
struct Huge {
  int cells[1 << 26];
  constexpr Huge() : cells() { cells[(1 << 26) - 1] = 1; }
};
constexpr Huge huge;
//--- compile_commands.json
[{"directory": ".", "file": "good.cpp", "command": "c++ -fconstexpr-steps=2000000000 -c good.cpp"},
 {"directory": ".", "file": "greedy.cpp", "command": "c++ -fconstexpr-steps=2000000000 -c greedy.cpp"}]
