// State may be changed through a reference, a pointer that owns it, a mutable member
// or a container's element. Looking an element up changes nothing.
// RUN: %{setup}
// RUN: %{build} left.cpp right.cpp
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error internal-reference viaAlias() | internal-linkage Count
// CHECK-NEXT: error internal-reference viaElement() | internal-linkage Totals
// CHECK-NEXT: error internal-reference viaMutable() | internal-linkage Warm
// CHECK-NEXT: error internal-reference viaPointer() | internal-linkage Owned
// CHECK-NEXT: note internal-reference lookUp()
// CHECK-NEXT: end

//--- shared.h
#include <array>
static int Count;
static int &Alias = Count;
static int *const Owned = new int;
struct Cache { mutable int Hits; int hit() const { return ++Hits; } };
static const Cache Warm{};
static std::array<int, 2> Totals, Limits = {1, 2};
inline int viaAlias() { return ++Alias; }
inline int viaPointer() { return ++*Owned; }
inline int viaMutable() { return Warm.hit(); }
inline int viaElement() { return ++Totals.at(0); }
inline int lookUp() { return Limits.at(1); }
//--- left.cpp
#include "shared.h"
int left() { return viaAlias() + viaPointer() + viaMutable() + viaElement() + lookUp(); }
//--- right.cpp
#include "shared.h"
int right() { return viaAlias() + viaPointer() + viaMutable() + viaElement() + lookUp(); }
