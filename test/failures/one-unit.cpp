// A unit that does not parse, crashes Clang or hangs is named
// with the reason. The others are still checked, whether headers are shared or not.
// RUN: rm -rf %t && split-file %s %t && cd %t && mkfifo never.h
// RUN: %python -c "print('int deep =', '- ' * 400000, '1;')" > minus.h
// DEFINE: %{check} = odrscan check --time-limit 4
// RUN: %{exits} 3 %{check} --no-share | FileCheck %s
// RUN: rm odrscan.db && %{exits} 3 %{check} --share-all | FileCheck %s
// CHECK: crash.cpp: failed: Clang crashed on it
// CHECK: deep.cpp: failed: Clang crashed on it, with a segmentation fault or a stack overflow
// CHECK: hang.cpp: failed: its parse passed the time limit of 4 s
// CHECK: module.cpp: failed: {{.*}}named modules are not supported
// CHECK: typo.cpp: failed: typo.cpp:2:21: use of undeclared identifier 'slot'
// CHECK: missing.cpp: failed: missing.cpp:2:10: 'generated.h' file not found
// CHECK-NOT: good.cpp

// A finding among the others comes first.
// RUN: sed -i '/hang.cpp/d; s/-DSLOTS=8 -c good.cpp -o 2/-DSLOTS=9 -c good.cpp -o 2/' *.json
// RUN: %{exits} 1 %{check} | FileCheck %s --check-prefix=FOUND
// FOUND: error: 'slots()' has 2 variants

//--- ring.h
#pragma once
inline int slots() { return SLOTS; }
//--- good.cpp
#include "ring.h"
static int size = slots();
//--- typo.cpp
#include "ring.h"
int typo() { return slot(); }
//--- missing.cpp
#include "ring.h"
#include "generated.h"
//--- module.cpp
import geometry;
//--- crash.cpp
#include "ring.h"
#pragma clang __debug parser_crash
//--- deep.cpp
#include "ring.h"
#include "minus.h"
//--- hang.cpp
#include "ring.h"
#include "never.h"
//--- compile_commands.json
[{"directory": ".", "file": "good.cpp", "command": "c++ -DSLOTS=8 -c good.cpp -o 1.o"},
 {"directory": ".", "file": "good.cpp", "command": "c++ -DSLOTS=8 -c good.cpp -o 2.o"},
 {"directory": ".", "file": "typo.cpp", "command": "c++ -DSLOTS=8 -c typo.cpp"},
 {"directory": ".", "file": "missing.cpp", "command": "c++ -DSLOTS=8 -c missing.cpp"},
 {"directory": ".", "file": "module.cpp", "command": "c++ -std=c++20 -c module.cpp"},
 {"directory": ".", "file": "crash.cpp", "command": "c++ -DSLOTS=8 -c crash.cpp"},
 {"directory": ".", "file": "hang.cpp", "command": "c++ -DSLOTS=8 -c hang.cpp"},
 {"directory": ".", "file": "deep.cpp", "command": "c++ -DSLOTS=8 -c deep.cpp"}]
