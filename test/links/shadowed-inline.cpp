// An ordinary definition displaces an inline one that comes first.
// RUN: %{unpack} && sh -e build && %{exits} 9 ./app
// RUN: %{exits} 1 %{check} build | FileCheck %s
// CHECK: main.cpp:1:12: error: one definition of 'retries()' displaces a different one in program 'app' [shadowed-symbol]
// CHECK-NEXT: definition (kept): net.cpp
// CHECK: note: the first is kept, because the symbol is strong in net.o and weak in main.o
// CHECK: 1 error in 2 units
// RUN: sed -i 's/^inline/static/' main.cpp && %{check} build | grep 'no findings'

// A definition that is marked weak is there to be replaced.
// RUN: sed -i 's/^static/[[gnu::weak]]/' main.cpp && %{check} build | grep 'no findings'
//--- main.cpp
inline int retries() { return 3; }
int main() { return retries(); }
//--- net.cpp
int retries() { return 9; }
//--- build
c++ -c main.cpp -o main.o
c++ -c net.cpp -o net.o
c++ main.o net.o -o app
