// Clang skips a definition that GCC compiles, and reads a call that GCC skips.
// RUN: %{unpack} && sh -e build && %{check} build | FileCheck %s
// CHECK-DAG: warning: 'pause_hint' is not defined
// CHECK-DAG: warning: 'crc_wide' is not defined
// CHECK-DAG: note: crc.c names it in text that GCC reads otherwise than Clang
// CHECK: 2 warnings in 2 units
// If Clang builds it, the link fails.
// RUN: sed 's/^gcc/clang/' build > other && not sh -e other
// RUN: %{exits} 1 %{check} other | grep '2 errors in 2 units'
// So it does under a condition on which both compilers agree.
// RUN: sed -i 's/__GNUC__ >= 5/!defined(__GNUC__)/' config.h && not sh -e build
// RUN: %{exits} 1 %{check} build | grep "error: 'crc_wide' is not defined"
//--- config.h
#if __GNUC__ >= 5
#define HAVE_WIDE_CRC
#endif
void pause_hint(void);
static inline void relax(void) {
#ifdef __clang__
  pause_hint();
#endif
}
//--- crc.c
#include "config.h"
#ifdef HAVE_WIDE_CRC
int crc_wide(void) { return 0; }
#endif
//--- main.c
#include "config.h"
int crc_wide(void);
int main(void) { relax(); return crc_wide(); }
//--- build
gcc -c crc.c -o crc.o
gcc -c main.c -o main.o
gcc main.o crc.o -o app
