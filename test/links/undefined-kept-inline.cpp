// GCC emits an unused inline function if it is told to, and names a symbol by an attribute.
// RUN: %{unpack} && sh -e build && %{check} build | FileCheck %s
// CHECK-DAG: note: io.cpp is compiled with -fkeep-inline-functions
// CHECK-DAG: warning: 'io_seek' is not defined
// CHECK: 2 warnings in 2 units
// RUN: sed -i 's/-fkeep-inline-functions//' build && not sh -e build
// RUN: %{exits} 1 %{check} build | grep "error: 'block()' is not defined"
//--- io.cpp
inline int block() { return 0; }
extern "C" __attribute__((symver("io_seek@@IO_2"))) int seek2() { return 0; }
//--- io.map
IO_2 { global: io_*; _Z*; local: *; };
//--- main.cpp
int block();
extern "C" int io_seek();
int main() { return block() + io_seek(); }
//--- build
g++ -fPIC -fkeep-inline-functions -c io.cpp -o io.o
g++ -c main.cpp -o main.o
g++ -shared io.o -Wl,--version-script=io.map -o libio.so
g++ main.o -L. -lio -o app
