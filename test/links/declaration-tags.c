// A struct that differs inside another is one finding, on the inner one. A tag
// behind an incomplete type, as 'scratch' is, is each unit's own.
// RUN: %{unpack} && %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'span' differs between units that share 'submit' in program 'app' [declaration-mismatch]
// CHECK: cause: macro 'WIDE'
// CHECK: affected: job, submit
// CHECK: 1 error in 2 units
// RUN: sed -i 's/-DWIDE//' build && %{check} build | grep 'no findings'
//--- job.h
#ifdef WIDE
struct span { long from, to; };
#else
struct span { int from, to; };
#endif
struct job { struct span range; struct queue *owner; };
int submit(struct job *);
//--- queue.c
#include "job.h"
struct scratch { char bytes[64]; };
struct queue { struct scratch *spare; };
int submit(struct job *Job) { return Job->range.to; }
//--- main.c
#include "job.h"
struct scratch { struct job job; };
int main(void) { struct scratch S = {0}; return submit(&S.job); }
//--- build
cc -DWIDE -c queue.c -o queue.o
cc -c main.c -o main.o
cc main.o queue.o -o app
