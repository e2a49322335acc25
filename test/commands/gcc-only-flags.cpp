// What Clang rejects is dropped and listed, and costs no other option. Warnings
// fail nothing, no plugin is loaded, and only the database is written.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: odrscan check -p . -v 2>&1 | grep dropped | sort | FileCheck %s
// CHECK:      a.cpp: dropped '-fconserve-stack'
// CHECK-NEXT: a.cpp: dropped '-flifetime-dse'
// CHECK-NEXT: a.cpp: dropped '-flto=4'
// CHECK-NEXT: a.cpp: dropped '-fmodule-mapper=a.map'
// CHECK-NEXT: a.cpp: dropped '-fmodules-ts'
// CHECK-NEXT: a.cpp: dropped '-fno-canonical-system-headers'
// CHECK-NEXT: a.cpp: dropped '-fplugin=absent.so'
// CHECK-NEXT: a.cpp: dropped '-fsanitize=bounds-strict'
// CHECK-NEXT: a.cpp: dropped '-march=no-such-chip'
// CHECK-NOT:  dropped
// RUN: odrscan check -p . | FileCheck %s --check-prefix=CLEAN
// CLEAN: no findings in 1 unit
// RUN: ls | tr '\n' ' ' | FileCheck %s --check-prefix=FILES --match-full-lines
// FILES: a.cpp compile_commands.json flags.rsp odrscan.db

//--- a.cpp
enum Small { One };
static_assert(sizeof(Small) == 1);
static_assert(__SANITIZE_ADDRESS__);
int narrow(long Wide) { return int{Wide}; }
//--- flags.rsp
-Wall -Werror -pedantic-errors -fdiagnostics-color=always -v
-MD -MF a.d -MJ a.json -save-temps -ftime-trace --serialize-diagnostics a.dia
-fno-canonical-system-headers -fconserve-stack -flifetime-dse -flto=4
-fmodules-ts -fmodule-mapper=a.map -march=no-such-chip
-fplugin=absent.so -Xclang -load -Xclang absent.so
-fsanitize=bounds-strict,address -fshort-enums
//--- compile_commands.json
[{"directory": ".", "file": "a.cpp", "command": "g++ @flags.rsp -c a.cpp"}]
