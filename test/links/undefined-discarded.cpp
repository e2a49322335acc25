// A copy that the linker discards takes its references with it.
// RUN: %{unpack} && sh -e build
// RUN: %{exits} 1 %{check} build | FileCheck %s --implicit-check-not=undefined-symbol
// CHECK: error: 'step()' has 2 variants
// RUN: sed -i 's/main.o debug.o/debug.o main.o/' build && not sh -e build
// RUN: %{exits} 1 %{check} build | grep "error: 'trace()' is not defined"
//--- main.cpp
inline int step() { return 0; }
int main() { return step(); }
//--- debug.cpp
int trace();
inline int step() { return trace(); }
int debug() { return step(); }
//--- build
c++ -c main.cpp -o main.o
c++ -c debug.cpp -o debug.o
c++ main.o debug.o -o app
