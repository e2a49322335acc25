// A link command that is not understood is named, and is the ground for no error.
// RUN: %{unpack} && %{exits} 1 %{check} build | grep '3 errors'
// RUN: sed -i 's/^c++ main.o/frobnicate main.o/' build
// RUN: %{check} build | FileCheck %s --implicit-check-not=error: --implicit-check-not='(kept)'
// CHECK: warning: 'mode()' has 2 variants
// CHECK: the command that makes 'app' was not understood
// CHECK: app: not compared:
//--- main.cpp
inline int mode() { return 1; }
int Twice, absent();
int main() { return mode() + absent(); }
//--- other.cpp
inline int mode() { return 2; }
int Twice = mode();
//--- build
c++ -c main.cpp -o main.o
c++ -c other.cpp -o other.o
c++ main.o other.o -o app
