// A #pragma pack that is left on packs the next header's type. The one that was
// restored is not blamed.
// RUN: %{setup}
// RUN: %{build} 'left.cpp' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Sample | pragma pack
// CHECK-NEXT: end

// RUN: odrscan report --fail-on never | FileCheck %s --check-prefix=TEXT
// TEXT: cause: '#pragma pack(2)' at frame.h:1 is in force for left.cpp and not for right.cpp
// TEXT: note: the size is 10 in variant 1 and 16 in variant 2
// TEXT: note: 'Level' is at offset 2 in variant 1 and 8 in variant 2

// RUN: echo '#pragma pack()' >> frame.h
// RUN: odrscan check | grep '^no findings'

//--- shared.h
struct Sample { char Channel; double Level; };
//--- frame.h
#pragma pack(2)
#pragma pack(push, 1)
struct Frame { char Kind; int Length; };
#pragma pack(pop)
//--- left.cpp
#include "frame.h"
#include "shared.h"
//--- right.cpp
#include "shared.h"
#include "frame.h"
