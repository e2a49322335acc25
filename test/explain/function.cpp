// A function's variants are shown with their units, programs, includes, source,
// tokens, macros, commands and route, from the database alone.
// RUN: %{setup} && cd project && odrscan index --root . --db ../scan.db
// RUN: cd .. && rm -r project
// RUN: odrscan explain --db scan.db attempts > name.txt
// RUN: FileCheck %s --check-prefixes=NAME,CHECK --match-full-lines < name.txt

//      ID: retry.h:1:12: error: 'attempts(bool)' has 2 variants {{.*}}
//      NAME: function 'attempts(bool)' has 2 variants
// NAME-NEXT: symbol: _Z8attemptsb
// NAME-NEXT: finding {{[0-9a-f]+}}: error: 'attempts(bool)' has 2 variants in program 'app' [definition-mismatch]
//      NAME: cause: macro 'LIMIT' {{.*}}

//      CHECK: variant 1{{.*}}, at retry.h:1:12
// CHECK-NEXT: units: main.cpp
// CHECK-NEXT: programs: app
// CHECK-NEXT: included: main.cpp:1 > client.h:2 > retry.h
//      CHECK: variant 2, at retry.h:1:12
// CHECK-NEXT: units: net.cpp
// CHECK-NEXT: programs: app
// CHECK-NEXT: included: -include > retry.h

//      CHECK: source (- marks the lines that the preprocessor dropped)
// CHECK-NEXT: variant 1, in main.cpp | variant 2, in net.cpp
// CHECK-NEXT: 1: inline int attempts(bool Safe) { | 1: inline int attempts(bool Safe) {
// CHECK-NEXT: 2: #ifndef ONCE | 2: #ifndef ONCE
// CHECK-NEXT: = ONCE: not defined | = ONCE: defined
// CHECK-NEXT: 3: if (Safe) | 3- if (Safe)
// CHECK-NEXT: ^^^^^^^^^ |
// CHECK-NEXT: 4: throw -1; | 4- throw -1;
// CHECK-NEXT: ^^^^^^^^^ |
// CHECK-NEXT: 5: #endif | 5: #endif
// CHECK-NEXT: 6: return LIMIT; | 6: return LIMIT;
// CHECK-NEXT: ^^^^^ | ^^^^^
// CHECK-NEXT: = LIMIT: 3 | = LIMIT: 5
// CHECK-NEXT: 7: } | 7: }

//      CHECK: diff after preprocessing (- variant 1, + variant 2)
// CHECK-NEXT: - line 3, tokens: if (Safe) throw -1;
// CHECK-NEXT: - line 6, tokens: 3
// CHECK-NEXT: + line 6, tokens: 5

//      CHECK: macros that differ
//      CHECK: LIMIT: 3, at client.h:1 | LIMIT: 5
// CHECK-NEXT: ONCE: not defined | ONCE: 1

//      CHECK: words in which the commands differ
// CHECK-NEXT: variant 1, in main.cpp | variant 2, in net.cpp
// CHECK-NEXT: | -DONCE
// CHECK-NEXT: | -DLIMIT=5
// CHECK-NEXT: | -include retry.h
// CHECK-EMPTY:
// CHECK-NEXT: route to program 'app'
// CHECK-NEXT: main.cpp > app: variant 1, the kept copy
// CHECK-NEXT: net.cpp > libnet.a > libio.so > app: variant 2, but runs the kept copy unless it is inlined

// The finding's id, or its beginning, shows the same comparison.
// RUN: sed -n 's/^  finding \(......\).*/\1/p' name.txt > id.txt
// RUN: xargs odrscan explain --db scan.db < id.txt | FileCheck %s --check-prefixes=ID,CHECK --match-full-lines

// RUN: %{exits} 2 odrscan explain --db scan.db 0123456789abcdef 2>&1 | FileCheck %s --check-prefix=GONE
// GONE: error: no finding has the id '0123456789abcdef'

//--- project/retry.h
inline int attempts(bool Safe) {
#ifndef ONCE
  if (Safe)
    throw -1;
#endif
  return LIMIT;
}
//--- project/client.h
#define LIMIT 3
#include "retry.h"
//--- project/main.cpp
#include "client.h"
int send();
int main() { return attempts(false) + send(); }
//--- project/net.cpp
int send() { return attempts(false); }
//--- project/compile_commands.json
[{"directory": ".", "file": "main.cpp", "command": "c++ -fPIC -MD -MF main.d -c main.cpp -o main.o"},
 {"directory": ".", "file": "net.cpp", "command": "c++ -fPIC -D ONCE -DLIMIT=5 -include retry.h -MD -MF net.d -c net.cpp -o net.o"}]
//--- project/link_commands.json
[{"directory": ".", "command": "ar rc libnet.a net.o"},
 {"directory": ".", "command": "c++ -shared -Wl,--whole-archive libnet.a -Wl,--no-whole-archive -o libio.so"},
 {"directory": ".", "command": "c++ main.o libio.so -o app"}]
