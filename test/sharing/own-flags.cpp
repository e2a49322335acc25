// Units share headers although each has its own -D, -I and -include, and each
// still gets its own config.h.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: seq -f -Iabsent%%g 300 > many
// RUN: %S/Inputs/same-records | FileCheck %s --implicit-check-not=retried
// CHECK: 3 of 3 units shared headers
// RUN: FileCheck %s --check-prefix=OWN < all.txt
// OWN: a/config.h
// OWN: b/config.h
// OWN: forced.h

//--- common/ring.h
#pragma once
#include <cstddef>
inline std::size_t slots() { return SLOTS; }
inline const char *where() { return __FILE__; }
//--- a/config.h
inline int level() { return 1; }
//--- b/config.h
inline int level() { return 2; }
//--- forced.h
#pragma once
inline int forced() { return ID; }
//--- part.cpp
#include <config.h>
#include <ring.h>
int part() { return ID + level() + slots(); }
//--- compile_commands.json
[{"directory": ".", "file": "part.cpp",
  "command": "c++ -DSLOTS=8 -DID=1 -Ia -Icommon -c part.cpp -o 1.o"},
 {"directory": ".", "file": "part.cpp",
  "command": "c++ -DSLOTS=8 -DID=2 -Ib -isystem a/../common -c part.cpp -o 2.o"},
 {"directory": ".", "file": "part.cpp",
  "command": "c++ -DSLOTS=8 -DID=3 @many -Ib -Icommon -include forced.h -c part.cpp -o 3.o"}]
