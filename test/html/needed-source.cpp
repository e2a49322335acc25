// The page holds only the lines that its findings need, and only the words in
// which commands differ.
// RUN: %{setup} && sh generate.sh > big.h
// RUN: %{build} 'left.cpp -DSTEP=1 -DPASSWORD=hunter2' 'right.cpp -DSTEP=2 -DPASSWORD=hunter2'
// RUN: odrscan index --root . && odrscan report --format html -o report.html
// RUN: %python %S/Inputs/unpack.py < report.html | FileCheck %s --match-full-lines
// RUN: %python %S/Inputs/unpack.py --raw < report.html > data.json
// RUN: grep -e -DSTEP=2 data.json
// RUN: not grep -e hunter2 -e secret -e '+= 30;' data.json report.html

//      CHECK: big.h:2: inline int sum() {
// CHECK-NEXT: big.h:3: int Sum = 0;
// CHECK-NEXT: big.h:4: Sum += 1;
// CHECK-NEXT: big.h:5: Sum += 2;
// CHECK-NEXT: big.h:61: Sum += 58;
// CHECK-NEXT: big.h:62: Sum += 59;
// CHECK-NEXT: big.h:63: Sum += 60;
// CHECK-NEXT: big.h:64: Sum += [STEP];
// CHECK-NEXT: big.h:65: return Sum;
// CHECK-NEXT: big.h:66: }

// It is a function of the database alone.
// RUN: rm big.h && odrscan report --format html | diff - report.html

//--- generate.sh
echo 'inline int secretBefore() { return 1; }'
printf 'inline int sum() {\n  int Sum = 0;\n'
seq -f '  Sum += %g;' 60
printf '  Sum += STEP;\n  return Sum;\n}\n'
echo 'inline int secretAfter() { return 1; }'
//--- left.cpp
#include "big.h"
//--- right.cpp
#include "big.h"
