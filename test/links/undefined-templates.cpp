// Each way to miss an instance has its own explanation and repair.
// RUN: %{unpack} && %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'Stack<int>::push(int)' is not defined
// CHECK: affected: Stack<int>::pop()
// CHECK-NEXT: note: the template's body is at stack.cpp:2, where main.cpp does not see it
// CHECK-NEXT: help: move the body to the header
// CHECK: 1 error in 2 units

// RUN: echo 'template struct Stack<char>;' >> stack.cpp
// RUN: %{exits} 1 %{check} build | FileCheck %s --check-prefix=LIST
// LIST: stack.cpp instantiates it for other arguments only
// LIST-NEXT: help: add 'template class Stack<int>;' to stack.cpp

// RUN: echo 'c++ -c early.cpp -o early.o' > early && sed 's/stack.o -o/early.o &/' build >> early
// RUN: %{exits} 1 %{check} early | FileCheck %s --check-prefix=SIGHT
// SIGHT: note: early.cpp instantiates 'Stack<int>' explicitly, but skips this member

// RUN: sed -i 's/stack.h/stack.cpp/' main.cpp && sed -i '$d' stack.cpp
// RUN: %{check} build | grep 'no findings'
// RUN: sed 's/-c main/-fno-implicit-templates &/' build > explicit
// RUN: %{exits} 1 %{check} explicit | FileCheck %s --check-prefix=FLAG
// FLAG: cause: main.cpp is compiled with -fno-implicit-templates
// FLAG: 1 error in 2 units

// RUN: echo 'extern template struct Stack<int>;' >> stack.h
// RUN: %{exits} 1 %{check} build | FileCheck %s --check-prefix=EXTERN
// EXTERN: note: 'extern template' promises an explicit instantiation, and no unit has one
// EXTERN: 1 error in 2 units
// RUN: echo 'template struct Stack<int>;' >> main.cpp && %{check} build | grep 'no findings'
//--- stack.h
template <class T> struct Stack { void push(T); T pop(); int size() { return 0; } };
//--- stack.cpp
#include "stack.h"
template <class T> void Stack<T>::push(T) {}
template <class T> T Stack<T>::pop() { return {}; }
//--- early.cpp
#include "stack.h"
template struct Stack<int>;
//--- main.cpp
#include "stack.h"
int main() { Stack<int> S; S.push(1); return S.pop(); }
//--- build
c++ -c stack.cpp -o stack.o
c++ -c main.cpp -o main.o
c++ main.o stack.o -o app
