// A source that declares many functions with one wrong signature has one fault.
// RUN: %{unpack} && %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'on_{{body|url}}' is declared with incompatible types
// CHECK: affected: on_{{body|url}}
// CHECK: 1 error in 2 units
// RUN: sed -i 's/unsigned //' main.c && %{check} build | grep '^no findings'
//--- events.c
int on_url(const char *Text) { return *Text; }
int on_body(const char *Text) { return *Text; }
//--- main.c
int on_url(const unsigned char *);
int on_body(const unsigned char *);
int main(void) { return on_url(0) + on_body(0); }
//--- build
cc -c events.c -o events.o
cc -c main.c -o main.o
cc main.o events.o -o app
