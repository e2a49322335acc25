// A member that is pulled in for one symbol brings a second definition of another.
// RUN: %{unpack} && sh -e units && not sh -e link
// RUN: %{exits} 1 %{check} units link | FileCheck %s
// CHECK: error: 'verbose' is defined 2 times in program 'app' [duplicate-symbol]
// CHECK: note: liblog.a(log.o) is pulled in for 'log_line'
// CHECK: 1 error in 2 units

// With -z muldefs the link passes, and the first definition silently wins.
// RUN: sed 's/-o app/-Wl,-z,muldefs &/' link > lenient && sh -e lenient
// RUN: %{exits} 1 %{check} units lenient | FileCheck %s --check-prefix=LENIENT
// LENIENT: error: one definition of 'verbose' displaces a different one {{.*}}[shadowed-symbol]
// LENIENT-NEXT: definition (kept): main.c

// A unit that failed may define log_line, and so keep the member out.
// RUN: sed 's/main.o/& broken.o/' link > unseen && echo 'cc -c broken.c -o broken.o' >> unseen
// RUN: %{exits} 3 %{check} units unseen | FileCheck %s --check-prefix=UNSEEN
// UNSEEN: warning: 'verbose' is defined 2 times
// UNSEEN: note: an input that was not seen may keep liblog.a(log.o) out of the link

// Tentative definitions are merged under -fcommon only.
// RUN: sed -i 's/verbose = ./verbose/' *.c && %{exits} 1 %{check} units link
// RUN: sed -i 's/^cc/& -fcommon/' units && %{check} units link | grep 'no findings'
//--- log.c
int verbose = 1;
int log_line(void) { return verbose; }
//--- main.c
int verbose = 0;
int log_line(void);
int main(void) { return log_line(); }
//--- broken.c
#error
//--- units
cc -c log.c -o log.o
cc -c main.c -o main.o
ar rcs liblog.a log.o
//--- link
cc main.o liblog.a -o app
