// A static variable cannot be exported, so its source must be linked once.
// RUN: %{unpack} && %{check} build | FileCheck %s
// CHECK: warning: 'Count' has several copies
// CHECK: help: link count.c into one module only
// RUN: sed -i 's/main.o count.o/main.o/' build && %{check} build | grep 'no findings'
//--- count.c
static int Count;
int next(void) { return ++Count; }
//--- ticket.c
int next(void);
int ticket(void) { return next(); }
//--- main.c
int next(void), ticket(void);
int main(void) { return next() + ticket(); }
//--- build
cc -fPIC -c count.c -o count.o
cc -fPIC -c ticket.c -o ticket.o
cc -c main.c -o main.o
cc -shared ticket.o count.o -Wl,-Bsymbolic -o libticket.so
cc main.o count.o libticket.so -o app
