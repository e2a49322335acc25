// The exit code follows --fail-on, and a scan with a failed unit never passes.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %{exits} 1 odrscan check
// RUN: %{exits} 1 odrscan report --fail-on warning
// RUN: %{exits} 0 odrscan report --fail-on never
// RUN: %{exits} 0 odrscan index

// A finding outranks a failed unit, which is named all the same.
// RUN: echo '#include "generated.h"' > extra.cpp
// RUN: %{exits} 1 odrscan check | FileCheck %s --check-prefix=BOTH
// BOTH: error: 'limit()'
// BOTH: extra.cpp: failed: {{.*}}generated.h
// BOTH-NEXT: incomplete scan: 1 unit could not be parsed; 1 error in 2 other units; 1 unit skipped
// RUN: %{exits} 3 odrscan report --fail-on never
// RUN: %{exits} 3 odrscan index 2>&1 >stdout | FileCheck %s --check-prefix=INDEX
// RUN: test ! -s stdout
// INDEX: boot.S: skipped: {{.+}}
// INDEX-NEXT: extra.cpp: failed: {{.*}}generated.h

// Where no unit uses the function, the finding is a warning.
// RUN: sed -i 's/return limit()/return 0/' main.cpp other.cpp
// RUN: %{exits} 3 odrscan check
// RUN: touch generated.h
// RUN: %{exits} 0 odrscan check | FileCheck %s --check-prefix=WARNING
// WARNING: {{^}}1 warning in 3 units; 1 unit skipped{{$}}
// RUN: %{exits} 1 odrscan report --fail-on warning

//--- main.cpp
inline int limit() { return 1; }
int main() { return limit(); }
//--- other.cpp
inline int limit() { return 2; }
int other() { return limit(); }
//--- extra.cpp
//--- boot.S
//--- compile_commands.json
[{"directory": ".", "file": "main.cpp", "command": "c++ -c main.cpp -o main.o"},
 {"directory": ".", "file": "other.cpp", "command": "c++ -c other.cpp -o other.o"},
 {"directory": ".", "file": "extra.cpp", "command": "c++ -c extra.cpp -o extra.o"},
 {"directory": ".", "file": "boot.S", "command": "cc -c boot.S -o boot.o"}]
//--- link_commands.json
[{"directory": ".", "output": "app", "command": "c++ main.o other.o -o app"}]
