// A header's destructor is not inline. That is one finding, though it has three
// symbols, brings the class's tables, and breaks two programs.
// RUN: %{unpack} && not sh -e build
// RUN: %{exits} 1 %{check} build | FileCheck %s
// CHECK: gauge.h:2:8: error: 'Gauge::~Gauge()' is defined 2 times in programs 'panel' and 'test' [duplicate-symbol]
// CHECK-NEXT: definition: dial.cpp, panel.cpp, test.cpp
// CHECK-NEXT: cause: gauge.h holds a definition that is not inline
// CHECK-NEXT: affected: typeinfo for Gauge, typeinfo name for Gauge, vtable for Gauge
// CHECK-NEXT: programs: panel, test
// CHECK: help: declare it 'inline'
// CHECK: 1 error in 3 units
// RUN: sed -i 's/^Gauge::/inline &/' gauge.h && %{check} build | grep 'no findings'
//--- gauge.h
struct Gauge { virtual ~Gauge(); int Level; };
Gauge::~Gauge() {}
//--- dial.cpp
#include "gauge.h"
//--- panel.cpp
#include "gauge.h"
int main() { return Gauge().Level; }
//--- test.cpp
#include "gauge.h"
int main() {}
//--- build
c++ -c dial.cpp -o dial.o
c++ -c panel.cpp -o panel.o
c++ -c test.cpp -o test.o
c++ panel.o dial.o -o panel
c++ test.o dial.o -o test
