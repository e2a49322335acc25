// A class is listed with the member that changed it, not with a type that it only
// points to.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -fshort-enums -DLENGTH=4' 'right.cpp -DLENGTH=8'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Mode | affected: Setting | flag -fshort-enums
// CHECK-NEXT: error type-mismatch Peer | macro LENGTH
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -fshort-enums -DLENGTH=4' 'right.cpp -fshort-enums -DLENGTH=4'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#include <memory>
struct Peer { char Name[LENGTH]; };
enum Mode { Read, Write };
struct Setting { Peer *To; std::unique_ptr<Peer> From; Mode How; };
//--- left.cpp
#include "shared.h"
//--- right.cpp
#include "shared.h"
