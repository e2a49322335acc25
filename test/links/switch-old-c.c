// Old C: tentative variables in a header, inline functions under -std=gnu89,
// and a prototype of one's own for a function of libm. Each is one finding.
// RUN: %{unpack} && not sh -e build
// RUN: %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'Width' is defined 2 times
// CHECK: affected: Height
// CHECK: help: declare it 'extern' there
// CHECK: error: 'twice' is defined 2 times
// CHECK: cause: flag -std=gnu89 makes each unit emit an 'inline' function
// CHECK: help: declare it 'static inline'
// CHECK: error: 'tan' is not defined
// CHECK: help: add -lm to the link
// CHECK: 3 errors in 2 units
// RUN: sed -i 's/^/static /' common.h && sed -i 's/-o app/& -lm/' build
// RUN: sh -e build && %{check} build | grep 'no findings'
//--- common.h
int Width;
int Height;
inline int twice(int N) { return 2 * N; }
//--- draw.c
#include "common.h"
int draw(void) { return twice(Width); }
//--- main.c
#include "common.h"
double tan(double);
int main(int Count, char **Words) { return twice(Height) + tan(Count); }
//--- build
cc -std=gnu89 -c draw.c -o draw.o
cc -std=gnu89 -c main.c -o main.o
cc draw.o main.o -o app
