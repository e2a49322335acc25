// Two classes that happen to share a name are one fault with all their members.
// RUN: %{setup}
// RUN: %{build} 'left.cpp' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Worker | affected: Worker::run(); Worker::stop() | name Worker
// CHECK-NEXT: end

// RUN: sed -i s/Worker/Loader/g right.cpp
// RUN: odrscan check | grep '^no findings'

//--- shared.h

//--- left.cpp
#include "shared.h"
struct Worker { int Jobs; int run() { return 1; } int stop() { return 2; } };
int left(Worker W) { return W.run() + W.stop(); }
//--- right.cpp
#include "shared.h"
struct Worker { long Load; int run() { return 3; } int stop() { return 4; } };
int right(Worker W) { return W.run() + W.stop(); }
