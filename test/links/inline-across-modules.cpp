// What a library defines but does not emit meets as its symbol would.
// RUN: %{unpack} && %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'Clock::Clock()' has 2 variants in program 'app'
// CHECK-NEXT: (kept): main.cpp
// RUN: sed 's/-fPIC/& -fvisibility=hidden/' build > hidden && %{check} hidden | grep 'no findings'
//--- tick.cpp
struct Clock { int Rate; Clock() : Rate(50) {} };
[[gnu::visibility("default")]] int tick() { return 0; }
//--- main.cpp
struct Clock { int Rate; Clock() : Rate(60) {} };
int tick();
int main() { return tick() + Clock().Rate; }
//--- build
c++ -fPIC -c tick.cpp -o tick.o
c++ -c main.cpp -o main.o
c++ -shared tick.o -o libtick.so
c++ main.o libtick.so -o app
