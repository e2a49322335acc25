// Lines and marks stay right however a file was saved.
// RUN: %{setup} && %{build} 'left.cpp -DSTEP=1' 'right.cpp -DSTEP=2'
// DEFINE: %{lines} = odrscan check --root . --fail-on never --format html | %python %S/Inputs/unpack.py

// RUN: cp plain.h step.h && %{lines} | tee plain.txt | FileCheck %s --match-full-lines
//      CHECK: step.h:1: inline int step(int é = [STEP]) {
// CHECK-NEXT: step.h:2: #if STEP > 1
// CHECK-NEXT: step.h:3- ++é;
// CHECK-NEXT: step.h:4: #endif
// CHECK-NEXT: step.h:5: /* 😀 */ return é + [STEP];
// CHECK-NEXT: step.h:6: }

// RUN: (printf '\357\273\277'; sed 's/$/\r/' plain.h) > step.h && %{lines} | diff - plain.txt
// RUN: tr '\n' '\r' < plain.h > step.h && %{lines} | diff - plain.txt

// Of a very long line, the part around the difference is kept.
// RUN: printf 'inline int step() { return %%s STEP %%s; }\n' "$(seq -s+ 500)+" "+$(seq -s+ 500)" > step.h
// RUN: %{lines} | FileCheck %s --check-prefix=LONG --match-full-lines
// LONG: step.h:1: …{{[0-9+]+}}500+ [STEP] +1+2{{[0-9+]+}}…

// A difference beyond that part marks nothing in it.
// RUN: printf 'inline int step() { return STEP + %%s + STEP; }\n' "$(seq -s+ 500)" > step.h
// RUN: odrscan check --root . --fail-on never --format html | %python %S/Inputs/unpack.py | grep -o '\[' | count 1

// A definition may take its tokens from another file.
// RUN: printf 'inline int step() {\n#include "body.inc"\n}\n' > step.h
// RUN: %{lines} | FileCheck %s --check-prefix=INCLUDED
// INCLUDED: step.h:2: #include "body.inc"
// INCLUDED: body.inc:1: return [STEP];

//--- plain.h
inline int step(int é = STEP) {
#if STEP > 1
	++é;
#endif
	/* 😀 */ return é + STEP;
}
//--- body.inc
return STEP;
//--- left.cpp
#include "step.h"
//--- right.cpp
#include "step.h"
