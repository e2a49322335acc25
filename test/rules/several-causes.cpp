// A cast names both incomplete classes, a specialized member is named in full,
// and a class with two differing parts is listed under each.
// RUN: %{setup} && %{build} 'left.cpp -DKEY=long -DVALUE=long' 'right.cpp -DKEY=int -DVALUE=int'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error meaning-mismatch base({{.*}}) | incomplete-type {{Leaf \| incomplete-type Node|Node \| incomplete-type Leaf}}
// CHECK-NEXT: error specialization-mismatch Limit<int>::Most | declaration Limit<int>::Most
// CHECK-NEXT: error type-mismatch Key | affected: Entry; Table | macro KEY
// CHECK-NEXT: error type-mismatch Value | affected: Entry; Table | macro VALUE
// CHECK-NEXT: end
//--- shared.h
struct Leaf;
struct Node;
inline Node *base(Leaf *Item) { return (Node *)Item; }
template <class T> struct Limit { static int Most; };
template <class T> int Limit<T>::Most = 1;
struct Key { KEY Bits; };
struct Value { VALUE Bits; };
struct Entry { Key First; Value Second; };
struct Table { Entry Rows[2]; };
//--- left.cpp
struct Tag { int Kind; };
struct Node { int Depth; };
struct Leaf : Tag, Node {};
#include "shared.h"
template <> int Limit<int>::Most = 2;
Node *left(Table) { return base(nullptr); }
//--- right.cpp
#include "shared.h"
Node *right(Table) { return base(nullptr) ? nullptr : (Node *)&Limit<int>::Most; }
