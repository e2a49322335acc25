// What C++ adds to a struct of C matters only if it moves a byte or changes a call.
// RUN: %{unpack} && %{check} build | grep "warning: 'visual' differs"
// RUN: sed -i 's/int klass/float klass/' api.h
// RUN: %{exits} 1 %{check} build | grep "error: 'visual' differs"

// RUN: sed -i 's/float klass/int kind/; s/int type/int kind/' api.h
// RUN: %{check} build | grep "note: 'counter' differs"
// RUN: sed -i 's/ -c / -DSTAR= -c /' build
// RUN: %{exits} 1 %{check} build | grep "error: 'counter' differs"
//--- api.h
#ifndef STAR
#define STAR *
#endif
#ifdef __cplusplus
struct counter { int hits; counter *next; ~counter() {} };
struct visual { int klass; };
#else
struct counter { _Atomic int hits; struct counter *next; };
struct visual { int type; };
#endif
int bump(struct counter STAR Counter);
int depth(struct visual *Visual);
//--- api.c
#include "api.h"
int bump(struct counter STAR Counter) { return 0; }
int depth(struct visual *Visual) { return 0; }
//--- main.cpp
extern "C" {
#include "api.h"
}
int main() { return bump({}) + depth({}); }
//--- build
cc -c api.c -o api.o
c++ -c main.cpp -o main.o
c++ main.o api.o -o app
