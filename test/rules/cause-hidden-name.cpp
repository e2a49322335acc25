// A name means an outer class in one unit, and in another an inner one that is
// declared by then. The cause is that declaration, not the later definition.
// RUN: %{setup}
// RUN: %{build} 'player.cpp' 'length.cpp'
// RUN: odrscan check | FileCheck %s
// CHECK: atoms.h:3:24: warning: 'mp4::Atoms' has 2 variants
// CHECK: cause: 'mp4::File' is declared at length.h:2, which player.cpp includes too late, at file.h:3
// CHECK: help: include 'length.h' in 'atoms.h', or qualify 'File'

// In a cycle of includes, a unit has entered the header, but not come so far.
// RUN: %{build} 'ring.cpp' 'link.cpp'
// RUN: odrscan check | FileCheck %s --check-prefix=CYCLE
// CYCLE: cause: 'mp4::File' is declared at ring.h:3, which ring.cpp reaches too late, after the #include at ring.h:2
// CYCLE: help: declare 'mp4::File' before that #include

// RUN: sed -i 's/(File/(::File/' atoms.h && %{build} 'player.cpp' 'length.cpp'
// RUN: odrscan check | grep '^no findings'

//--- atoms.h
#pragma once
struct File {};
namespace mp4 { struct Atoms { void read(File *); }; }
//--- length.h
#pragma once
namespace mp4 { struct File; }
//--- file.h
#pragma once
#include "atoms.h"
#include "length.h"
namespace mp4 { struct File : ::File {}; }
//--- player.cpp
#include "file.h"
//--- length.cpp
#include "length.h"
#include "file.h"
//--- ring.h
#pragma once
#include "link.h"
namespace mp4 { struct File {}; }
//--- link.h
#pragma once
#include "ring.h"
#include "atoms.h"
//--- ring.cpp
#include "ring.h"
//--- link.cpp
#include "link.h"
