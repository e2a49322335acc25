// A using-declaration of the toolchain is blamed on the #include that brings it.
// RUN: %{setup} && %{build} 'exact.cpp' 'rough.cpp'
// RUN: odrscan check --fail-on never | FileCheck %s --implicit-check-not=/usr/
// CHECK: cause: 'std::abs(double)' comes with the #include of <stdlib.h> at exact.cpp:1, which rough.cpp lacks
// CHECK: help: include <stdlib.h> before every use
// RUN: sed -i '1i #include <stdlib.h>' gap.h && odrscan check | grep '^no findings'
//--- gap.h
extern "C" int abs(int) noexcept;
inline double gap(double A, double B) { return abs(A - B); }
//--- exact.cpp
#include <stdlib.h>
#include "gap.h"
double exact() { return gap(1, 2.5); }
//--- rough.cpp
#include "gap.h"
double rough() { return gap(1, 2.5); }
