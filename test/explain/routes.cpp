// The route marks the kept copy where a unit is in two modules, where a member
// is left out, and for a template, which has no symbol of its own.
// RUN: %{setup} && odrscan index --root .
// DEFINE: %{route} = sed -n 's/^  finding \([0-9a-f]*\).*/\1/p' | xargs odrscan explain | sed -n '/^route/,$p' | FileCheck %s --match-full-lines

// RUN: odrscan explain Table | %{route} --check-prefix=TWICE
//      TWICE: route to program 'app'
// TWICE-NEXT: table.cpp > libtable.a > libread.so > app: definition 1, the kept copy
// TWICE-NEXT: table.cpp > libtable.a > libwrite.so > app: definition 2, but its users get the kept copy
//  TWICE-NOT: {{.+}}

// RUN: odrscan explain checksum | %{route} --check-prefix=LEFT
//      LEFT: new.cpp > libsum.a > app: definition 1, the kept copy
// LEFT-NEXT: old.cpp > libsum.a > app: definition 2, never pulled in

// A unit that does not use the function runs no body of it.
// RUN: odrscan explain 'scaled(T)' | %{route} --check-prefix=TEMPLATE
//      TEMPLATE: main.cpp > app: variant 1, the kept copy
// TEMPLATE-NEXT: new.cpp > libsum.a > app: variant 2
// TEMPLATE-NEXT: read.cpp > libread.so > app: variant 2, but runs the kept copy unless it is inlined

//--- scaled.h
template <class T> T scaled(T Value) { return Value * SCALE; }
//--- table.cpp
int fill();
int Table = fill();
int fill() { return 1; }
//--- read.cpp
#include "scaled.h"
extern int Table;
int load() { return scaled(Table); }
//--- write.cpp
extern int Table;
int store() { return Table; }
//--- new.cpp
#include "scaled.h"
int checksum() { return 1; }
//--- old.cpp
int checksum() { return 2; }
//--- main.cpp
#include "scaled.h"
int load(), store(), checksum();
int main() { return scaled(load() + store() + checksum()); }
//--- compile_commands.json
[{"directory": ".", "file": "table.cpp", "command": "c++ -fPIC -c table.cpp -o table.o"},
 {"directory": ".", "file": "read.cpp", "command": "c++ -fPIC -DSCALE=3 -c read.cpp -o read.o"},
 {"directory": ".", "file": "write.cpp", "command": "c++ -fPIC -c write.cpp -o write.o"},
 {"directory": ".", "file": "new.cpp", "command": "c++ -DSCALE=3 -c new.cpp -o new.o"},
 {"directory": ".", "file": "old.cpp", "command": "c++ -c old.cpp -o old.o"},
 {"directory": ".", "file": "main.cpp", "command": "c++ -DSCALE=2 -c main.cpp -o main.o"}]
//--- link_commands.json
[{"directory": ".", "command": "ar rc libtable.a table.o"},
 {"directory": ".", "command": "ar rc libsum.a new.o old.o"},
 {"directory": ".", "command": "c++ -shared read.o libtable.a -o libread.so"},
 {"directory": ".", "command": "c++ -shared write.o libtable.a -o libwrite.so"},
 {"directory": ".", "command": "c++ main.o libsum.a libread.so libwrite.so -o app"}]
