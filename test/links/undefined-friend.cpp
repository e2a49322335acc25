// A class template befriends an ordinary function, and a template is defined.
// RUN: %{unpack} && not sh -e build
// RUN: %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'size(Bag<int>)' is not defined
// CHECK: note: it is declared as an ordinary function, which the template 'size' at main.cpp:2 does not define
// CHECK: help: {{.*}} befriend 'size<>'
// RUN: sed -i 's/friend int size/&<>/' main.cpp && %{check} build | grep 'no findings'
//--- main.cpp
template <class T> struct Bag;
template <class T> int size(Bag<T>) { return 0; }
template <class T> struct Bag { friend int size(Bag); };
int main() { return size(Bag<int>()); }
//--- build
c++ -c main.cpp -o main.o
c++ main.o -o app
