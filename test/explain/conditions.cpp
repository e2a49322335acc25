// A condition that fails is not among the dropped lines, however many it takes.
// Commands that are equal but for their folder are not called equal.
// RUN: %{setup} && odrscan index --root .
// RUN: odrscan explain level | FileCheck %s --match-full-lines
//      CHECK: 4- return 3; | 4- return 3;
// CHECK-NEXT: 5: #elif !defined(A) && \ | 5: #elif !defined(A) && \
//      CHECK: 6: defined(B) | 6: defined(B)
// CHECK-NEXT: = B: not defined | = B: defined
//      CHECK: (run in one) | (run in two)

//--- level.h
#include "config.h"
inline int level() {
#if defined(A)
  return 3;
#elif !defined(A) && \
    defined(B)
  return 2;
#endif
  return 1;
}
//--- one/config.h
//--- two/config.h
#define B
//--- one/a.cpp
#include "../level.h"
int main() { return level(); }
//--- two/b.cpp
#include "../level.h"
int other() { return level(); }
//--- compile_commands.json
[{"directory": "one", "file": "a.cpp", "command": "c++ -I. -c a.cpp -o a.o"},
 {"directory": "two", "file": "b.cpp", "command": "c++ -I. -c b.cpp -o b.o"}]
//--- link_commands.json
[{"directory": ".", "command": "c++ one/a.o two/b.o -o app"}]
