// Without link commands, a main meets the units that it needs, and no other main.
// RUN: %{unpack} && %{exits} 1 %{check} store tool other | FileCheck %s --implicit-check-not='(kept)'
// CHECK: error: 'pageSize()' has 2 variants in program 'tool.cpp'
// CHECK: programs were inferred
// RUN: %{check} store other | grep 'no findings'

// With no main, the build is one library.
// RUN: %{exits} 1 %{check} store plugin | grep "error: .* in program 'library'"

// A unit that no main needs may be unused.
// RUN: %{check} store plugin other | FileCheck %s --check-prefix=LOOSE
// LOOSE: warning: 'pageSize()' has 2 variants
// LOOSE: no main needs plugin.cpp

// Of two builds of one source, a program takes the one that is built like it.
// RUN: echo 'c++ -DPAGE=8 -c store.cpp -o store8.o' > twin
// RUN: %{check} store twin tool | grep 'no findings'
// If that one differs too, the choice does not matter only if the twins agree.
// RUN: sed -i 's/PAGE=8/PAGE=2/' twin && %{check} store twin tool | grep 'warning: .pageSize'
// RUN: sed -i 's/PAGE=2/PAGE=4/' twin && %{exits} 1 %{check} store twin tool
//--- page.h
inline int pageSize() { return PAGE; }
int store();
//--- store.cpp
#include "page.h"
int store() { return pageSize(); }
//--- tool.cpp
#include "page.h"
int main() { return store() + pageSize(); }
//--- other.cpp
#include "page.h"
int main() { return pageSize(); }
//--- plugin.cpp
#include "page.h"
int Registered = store() + pageSize();
//--- store
c++ -DPAGE=4 -c store.cpp -o store.o
//--- tool
c++ -DPAGE=8 -c tool.cpp -o tool.o
//--- other
c++ -DPAGE=16 -c other.cpp -o other.o
//--- plugin
c++ -DPAGE=32 -c plugin.cpp -o plugin.o
