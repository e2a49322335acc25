// Local classes and enumerators may be renamed, as long as each use binds alike.
// RUN: %{setup} && %{build} 'left.cpp' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch captured() | name captured()
// CHECK-NEXT: error definition-mismatch other() | name other()
// CHECK-NEXT: error definition-mismatch swapped() | name swapped()
// CHECK-NEXT: note definition-mismatch counted() | name counted()
// CHECK-NEXT: note definition-mismatch held() | name held()
// CHECK-NEXT: end
//--- left.cpp
inline int held() { struct Box { Box() : N(1) {} ~Box() {} int N; }; Box B; return B.N; }
inline int counted() { enum Step { One, Two }; Step S = Two; return S; }
inline int swapped() { enum { One, Two }; return One; }
inline int other() { struct A { char C; }; struct B { int I; }; return sizeof(A); }
inline int captured() { struct P { int N; }; P A{1}, B{2}; return [=] { return A.N; }(); }
int left() { return held() + counted() + swapped() + other() + captured(); }
//--- right.cpp
inline int held() { struct Cell { Cell() : N(1) {} ~Cell() {} int N; }; Cell B; return B.N; }
inline int counted() { enum Turn { First, Second }; Turn S = Second; return S; }
inline int swapped() { enum { Two, One }; return One; }
inline int other() { struct B { char C; }; struct A { int I; }; return sizeof(A); }
inline int captured() { struct P { int N; }; P A{1}, B{2}; return [=] { return B.N; }(); }
int right() { return held() + counted() + swapped() + other() + captured(); }
