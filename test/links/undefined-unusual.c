// An asm statement in a function can define a symbol, and so can GCC's attribute symver.
// RUN: %{unpack} && %{check} build | FileCheck %s
// CHECK: warning: 'seek' is not defined
// CHECK: note: a version script names it
// CHECK: 1 warning in 2 units
// RUN: sed -i 's/.globl/.local/' io.c
// RUN: %{exits} 1 %{check} build | grep "error: 'marker' is not defined"
//--- io.c
__attribute__((symver("seek@@IO_2"))) int seek2(void) { return 0; }
void mark(void) { __asm__(".pushsection .data; .globl marker; marker: .long 0; .popsection"); }
//--- io.map
IO_2 { global: seek; mark*; local: *; };
//--- main.c
int seek(void);
extern int marker;
int main(void) { return seek() + marker; }
//--- build
cc -fPIC -c io.c -o io.o
cc -fPIC -c main.c -o main.o
cc -shared io.o -Wl,--version-script=io.map -o libio.so
cc main.o -L. -lio -o app
