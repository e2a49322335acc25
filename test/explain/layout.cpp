// A type's offsets and virtual table slots stand side by side. The numbers are
// those of clang++ -Xclang -fdump-record-layouts -Xclang -fdump-vtable-layouts.
// RUN: %{setup} && %{build} 'left.cpp -DTRACE' right.cpp && odrscan index
// RUN: odrscan explain Job | FileCheck %s --match-full-lines

//      CHECK: layout, in bytes (! marks a difference)
// CHECK-NEXT: variant 1 | variant 2
// CHECK-NEXT: ! size 40, alignment 8 | ! size 24, alignment 8
// CHECK-NEXT: offset size | offset size
// CHECK-NEXT: 0 9 base Task | 0 9 base Task
// CHECK-NEXT: 9 0:3 State: unsigned char : 3 | 9 0:3 State: unsigned char : 3
// CHECK-NEXT: ! 9:3 6:5 (padding) | ! 9:3 2:5 (padding)
// CHECK-NEXT: ! 16 8 Serial: long | !
// CHECK-NEXT: ! 24 4 Priority: int | ! 12 4 Priority: int
// CHECK-NEXT: ! 28 2 Owner: short | ! 16 2 Owner: short
// CHECK-NEXT: ! 30 2 (padding) | ! 18 2 (padding)
// CHECK-NEXT: ! 32 4 virtual base Counted | ! 20 4 virtual base Counted
// CHECK-NEXT: ! 36 4 (padding) | !

//      CHECK: virtual table slots
// CHECK-NEXT: variant 1 | variant 2
// CHECK-NEXT: 0 Job::~Job() | 0 Job::~Job()
// CHECK-NEXT: 1 Job::~Job() (deleting) | 1 Job::~Job() (deleting)
// CHECK-NEXT: 2 Task::wait() | 2 Task::wait()
// CHECK-NEXT: ! 3 Job::trace() | ! 3 Job::run() = 0
// CHECK-NEXT: ! 4 Job::run() = 0 | !

// RUN: odrscan explain Level | FileCheck %s --check-prefix=ENUM --match-full-lines
//      ENUM: size 4, alignment 4 | size 4, alignment 4
// ENUM-NEXT: ! Debug = 0 | !
// ENUM-NEXT: ! Info = 1 | ! Info = 0

//--- job.h
struct Counted { int Count; };
struct Task : virtual Counted {
  virtual ~Task() {}
  virtual void wait() {}
  char Kind;
};
struct Job : Task {
  unsigned char State : 3;
#ifdef TRACE
  long Serial;
  virtual void trace() {}
#endif
  virtual void run() = 0;
  int Priority;
  short Owner;
};
enum Level {
#ifdef TRACE
  Debug,
#endif
  Info
};
//--- left.cpp
#include "job.h"
//--- right.cpp
#include "job.h"
