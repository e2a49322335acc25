// Copies that differ only in where they stand do the same.
// RUN: %{setup}
// RUN: %{build} 'left.cpp' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: note definition-mismatch where(int &){{.*}}
// CHECK-NEXT: end

// RUN: odrscan report --fail-on never | FileCheck %s --check-prefix=TEXT
// TEXT: note: the variants differ only in source positions

//--- shared.h
#define QUOTE_(X) #X
#define QUOTE(X) QUOTE_(X)
#define WHERE inline const char *where(int &Line) { Line = __LINE__; return __FILE__ ":" QUOTE(__LINE__); }
//--- left.cpp
#include "shared.h"
WHERE
const char *left(int &N) { return where(N); }
//--- right.cpp
#include "shared.h"









WHERE
const char *right(int &N) { return where(N); }
