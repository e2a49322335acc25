// A name that is in no finding leads to those on its instances, its class and
// its local statics.
// RUN: %{setup} && %{build} 'left.cpp -DSIZE=16' 'right.cpp -DSIZE=64' && odrscan index
// DEFINE: %{related} = FileCheck %s --check-prefix=RELATED --implicit-check-not='no finding'
// RUN: odrscan explain Buffer::Data | %{related} -DNAME=Buffer --implicit-check-not=agree
// RUN: odrscan explain Trait | %{related} -DNAME='Trait<int>'
// RUN: odrscan explain next | %{related} -DNAME='next()::Last'
// RELATED: related finding {{[0-9a-f]+}}: {{error|warning}}: '[[NAME]]'

// A linker's words for a table mean the table, not its class.
// RUN: odrscan explain 'vtable for Widget' | FileCheck %s --check-prefix=TABLE --implicit-check-not="class 'Widget'"
// TABLE: symbol 'vtable for Widget'
// TABLE: finding {{.*}} [undefined-symbol]

// An instance as nm prints it leads to its template.
// RUN: odrscan explain 'float larger<float>(float, float)' | grep "^function template 'larger(T, T)'"

// RUN: %{exits} 2 odrscan explain SIZE 2>&1 | grep 'help: it is a cause of finding [0-9a-f]'
// RUN: %{exits} 2 odrscan explain Tarit 2>&1 | grep "help: did you mean 'Trait'"

//--- shared.h
struct Buffer { char Data[SIZE]; };
template <class T> struct Trait { char Flag; };
template <class T> T larger(T A, T B) { return A < B ? B : A; }
static int next() { static int Last; return ++Last; }
struct Widget { virtual void draw(); };
//--- left.cpp
#include "shared.h"
template <> struct Trait<int> { long Flag; };
int left() { return sizeof(Trait<int>) + next() + larger(1.F, 2.F); }
//--- right.cpp
#include "shared.h"
int right() { Widget Made; return sizeof(Trait<int>) + next(); }
