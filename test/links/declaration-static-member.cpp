// A static and a non-static member function have one symbol, but take other arguments.
// RUN: %{unpack} && %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'Dial::scale(int)' is declared with incompatible types
// CHECK: int (int){{.*}}static int (int)
// CHECK: cause: macro 'SHARED_DIAL'
// CHECK: affected: Dial
// CHECK: 1 error in 2 units
// RUN: sed -i 's/-c dial/-DSHARED_DIAL &/' build && %{check} build | grep 'no findings'
//--- dial.h
struct Dial {
#ifdef SHARED_DIAL
  static int scale(int Step);
#else
  int scale(int Step);
#endif
};
//--- dial.cpp
#include "dial.h"
int Dial::scale(int Step) { return Step; }
//--- main.cpp
#include "dial.h"
int main() { return Dial::scale(0); }
//--- build
c++ -c dial.cpp -o dial.o
c++ -DSHARED_DIAL -c main.cpp -o main.o
c++ main.o dial.o -o app
