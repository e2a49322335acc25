// A shared definition depends on the members of an internal class that run without
// being named, and on the text of an internal template.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DA=1 -DB=1 -DC=1 -DD=1' 'right.cpp -DA=2 -DB=2 -DC=2 -DD=2'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error internal-reference guarded() | affected: (anonymous namespace)::Guard::~Guard() | macro B
// CHECK-NEXT: error internal-reference ping() | affected: (anonymous namespace)::Ping::run() | macro C
// CHECK-NEXT: error internal-reference retries() | affected: (anonymous namespace)::Options::Retries | macro A
// CHECK-NEXT: error internal-reference scaled() | affected: scale(T) | macro D
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -DA=1 -DB=1 -DC=1 -DD=1' 'right.cpp -DA=1 -DB=1 -DC=1 -DD=1'
// RUN: odrscan check --fail-on warning

//--- shared.h
inline int Last;
struct Task { virtual int run() = 0; };
namespace {
struct Options { int Retries = A; };
struct Guard { ~Guard() { Last = B; } };
struct Ping : Task { int run() override { return C; } };
} // namespace
template <class T> static int scale(T X) { return X * D; }
inline int retries() { return Options().Retries; }
inline void guarded() { Guard Held; }
inline int ping() { Ping One; Task &Any = One; return Any.run(); }
inline int scaled() { return scale(1); }
//--- left.cpp
#include "shared.h"
int left() { return guarded(), retries() + ping() + scaled(); }
//--- right.cpp
#include "shared.h"
int right() { return guarded(), retries() + ping() + scaled(); }
