// The same variants are one finding in all the programs in which they meet,
// with the copy that each link keeps. A variant that meets no other is left out.
// RUN: %{setup}
// RUN: not odrscan check | FileCheck %s
// CHECK: error: 'mode()' has 3 variants in programs 'first' and 'second'
// CHECK-NOT: alone.cpp
// CHECK: cause: macro 'MODE' is set by -DMODE=2 for two.cpp, by -DMODE=3 for main.cpp and by -DMODE=1 for one.cpp
// CHECK-NEXT: programs: first, second
// CHECK-NEXT: note: the linker keeps variant 1, because two.o {{.*}} 'first'
// CHECK-NEXT: note: the linker keeps variant 3, because one.o {{.*}} 'second'
// CHECK: {{^}}1 error in 4 units

//--- mode.h
inline int mode() { return MODE; }
//--- one.cpp
#include "mode.h"
int one() { return mode(); }
//--- two.cpp
#include "mode.h"
int two() { return mode(); }
//--- main.cpp
#include "mode.h"
int main() { return mode(); }
//--- alone.cpp
#include "mode.h"
int main() { return mode(); }
//--- compile_commands.json
[{"directory": ".", "file": "one.cpp", "command": "c++ -DMODE=1 -c one.cpp -o one.o"},
 {"directory": ".", "file": "two.cpp", "command": "c++ -DMODE=2 -c two.cpp -o two.o"},
 {"directory": ".", "file": "main.cpp", "command": "c++ -DMODE=3 -c main.cpp -o main.o"},
 {"directory": ".", "file": "alone.cpp", "command": "c++ -DMODE=4 -c alone.cpp -o alone.o"}]
//--- link_commands.json
[{"directory": ".", "output": "first", "command": "c++ two.o one.o main.o -o first"},
 {"directory": ".", "output": "second", "command": "c++ one.o two.o main.o -o second"},
 {"directory": ".", "output": "third", "command": "c++ alone.o -o third"}]
