// The function that is asked for reads alike in both members, but its callee does not.
// RUN: %{unpack} && %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: one definition of 'limit' displaces a different one in program 'app'
// RUN: cp old.c new.c && %{check} build | grep '1 note in 3 units'
//--- old.c
int limit(void) { return 1; }
int width(void) { return limit(); }
//--- new.c
int limit(void) { return 2; }
int width(void) { return limit(); }
//--- main.c
int width(void);
int main(void) { return width(); }
//--- build
cc -c old.c -o old.o
cc -c new.c -o new.o
cc -c main.c -o main.o
ar rcs libtext.a old.o new.o
cc main.o libtext.a -o app
