// Two copies of a library's headers are one fault, and a macro that both read is
// not its cause.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -Iold -DBASE=1' 'right.cpp -Inew -DBASE=2'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch first() | affected: second() | header-copy a.h
// CHECK-NEXT: end

// RUN: odrscan report --fail-on never | FileCheck %s --check-prefix=TEXT
// TEXT: cause: header 'a.h' is old/lib/a.h for left.cpp and new/lib/a.h for right.cpp

// RUN: %{build} 'left.cpp -Iold -DBASE=1' 'right.cpp -Iold -DBASE=1'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#include <lib/a.h>
#include <lib/b.h>
//--- old/lib/a.h
inline int first() { return 1; }
//--- old/lib/b.h
inline int second() { return BASE; }
//--- new/lib/a.h
inline int first() { return 10; }
//--- new/lib/b.h
inline int second() { return 20; }
//--- left.cpp
#include "shared.h"
int left() { return first() + second(); }
//--- right.cpp
#include "shared.h"
int right() { return first() + second(); }
