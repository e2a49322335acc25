// Of an entity whose variants do not meet, all that the records hold is shown,
// with the reason why there is no more.
// RUN: %{setup} && odrscan check --root .

// RUN: odrscan explain Config | FileCheck %s --check-prefix=APART --match-full-lines
//      APART: class 'Config' has 2 variants
// APART-NEXT: no finding is about it
// APART-NEXT: note: a scan keeps {{.*}} only where variants meet in a program, so there are none for variant 1, variant 2
//      APART: variant 1, at client.cpp:2:8
// APART-NEXT: units: client.cpp
// APART-NEXT: programs: client
//      APART: variant 2, at server.cpp:2:8
// APART-NEXT: units: server.cpp
// APART-NEXT: programs: server
//      APART: | -DSERVER

// RUN: odrscan explain version | FileCheck %s --check-prefix=ALIKE --match-full-lines
//      ALIKE: function 'version()' has 1 variant
//      ALIKE: note: all its definitions agree, {{.*}}
//      ALIKE: units: client.cpp, server.cpp
// ALIKE-NEXT: programs: client, server

// RUN: odrscan explain puts | FileCheck %s --check-prefix=SYMBOL --match-full-lines
//      SYMBOL: symbol 'puts'
// SYMBOL-NEXT: needed by: server.cpp
// SYMBOL-NEXT: defined outside the build by: {{.*}}libc.so.6

//--- version.h
inline int version() { return 1; }
//--- client.cpp
#include "version.h"
struct Config { int Port; };
int main() { return version(); }
//--- server.cpp
#include "version.h"
struct Config { long Port; };
extern "C" int puts(const char *);
int main() { return puts("") + version(); }
//--- compile_commands.json
[{"directory": ".", "file": "client.cpp", "command": "c++ -c client.cpp -o client.o"},
 {"directory": ".", "file": "server.cpp", "command": "c++ -DSERVER -c server.cpp -o server.o"}]
//--- link_commands.json
[{"directory": ".", "command": "c++ client.o -o client"},
 {"directory": ".", "command": "c++ server.o -o server"}]
