// Two classes of one name hold different types, so their equal functions call
// different members. That is one finding, and no header is missing.
// RUN: %{setup}
// RUN: %{build} left.cpp right.cpp
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Probe | affected: Probe::fire() | name Probe
// CHECK-NEXT: end

//--- left.cpp
struct Rigid { int trace() { return 1; } };
struct Probe { Rigid *World; int fire() { return World->trace(); } };
int left(Probe P) { return P.fire(); }
//--- right.cpp
struct Soft { int trace() { return 2; } };
struct Probe { Soft *World; int fire() { return World->trace(); } };
int right(Probe P) { return P.fire(); }
