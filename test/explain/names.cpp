// A name is found however people type it.
// RUN: %{setup} && %{build} 'left.cpp -DSLOTS=16' 'right.cpp -DSLOTS=64' && odrscan index
// DEFINE: %{heads} = grep '^[a-z].* has [0-9] variant'

// RUN: for Name in capacity Ring::capacity net::Ring::capacity ::net::Ring::capacity \
// RUN:     'capacity()' 'Ring :: capacity ( void ) const' "'net::Ring::capacity() const'" \
// RUN:     'int net::Ring::capacity() const' _ZNK3net4Ring8capacityEv net::capacity 'capa*' '*Ring::c?pacity'; do \
// RUN:   odrscan explain "$Name" | %{heads} | FileCheck %s --check-prefix=ONE --implicit-check-not=variant || exit 1; \
// RUN: done
// ONE: function 'net::Ring::capacity() const' has 2 variants

// Without parameters a name means every overload, and with them one.
// RUN: odrscan explain push | %{heads} | FileCheck %s --check-prefixes=TEXT,INT
// RUN: odrscan explain 'push(char const*)' | %{heads} | FileCheck %s --check-prefix=TEXT --implicit-check-not=variant
// RUN: odrscan explain 'Ring::push(int)' | %{heads} | FileCheck %s --check-prefix=INT --implicit-check-not=variant
// TEXT: function 'net::Ring::push(const char *)' has 1 variant
// INT: function 'net::Ring::push(int)' has 1 variant

// A name that is whole wins over one that only ends alike.
// RUN: odrscan explain size | %{heads} | FileCheck %s --check-prefix=WHOLE --implicit-check-not=variant
// WHOLE: function 'size()' has 1 variant

// The star of an operator is no glob.
// RUN: odrscan explain 'operator *' | %{heads} | FileCheck %s --check-prefix=STAR --implicit-check-not=variant
// STAR: function 'net::Ring::operator*() const' has 1 variant

// Nor are its brackets.
// RUN: odrscan explain 'R*::operator[]*' | FileCheck %s --check-prefix=INDEX
// INDEX: function 'net::Ring::operator[](int)' has 1 variant

// Either symbol of a constructor leads to it.
// RUN: odrscan explain _ZN3net4RingC2Ei | FileCheck %s --check-prefix=BASE
// BASE: function 'net::Ring::Ring(int)' has 1 variant

// RUN: odrscan explain twice | FileCheck %s --check-prefix=TEMPLATE
// RUN: odrscan explain 'twice<long>' | FileCheck %s --check-prefix=TEMPLATE
// TEMPLATE: function template 'net::twice{{.*}}' has 1 variant
// RUN: odrscan explain _ZN3net5twiceIiEET_S1_ | FileCheck %s --check-prefix=INSTANCE
// INSTANCE: function '{{.*}}net::twice<int>(int)' has 1 variant

// Many matches are listed, with those in findings first.
// RUN: odrscan explain 'net::*' | FileCheck %s --check-prefix=MANY
// MANY: 10 names match; give one of them in full
// MANY-NEXT: function 'net::Ring::capacity() const' has 2 variants, in 1 finding
// MANY-NEXT: variable 'net::Count' has 1 variant

// RUN: %{exits} 2 odrscan explain Capasity 2>&1 | FileCheck %s --check-prefix=TYPO
// RUN: %{exits} 2 odrscan explain 'Queue::capacity(int)' 2>&1 | FileCheck %s --check-prefix=TYPO
// TYPO: odrscan: error: no entity, finding or rule matches '{{.*}}'
// TYPO-NEXT: help: did you mean 'net::Ring::capacity() const'?

// RUN: %{exits} 2 odrscan explain type_mismatch 2>&1 | FileCheck %s --check-prefix=RULE
// RULE: help: did you mean 'type-mismatch'?

// RUN: for Name in '' '::' '<<(' "$(printf 'x\033[2J')"; do \
// RUN:   %{exits} 2 odrscan explain "$Name" 2>&1 | FileCheck %s --check-prefix=ODD || exit 1; \
// RUN: done
// ODD: matches '{{(::|<<\(|x<U\+001B>\[2J)?}}'
// ODD-NEXT: help: try a glob

// A unit that failed may hold another variant.
// RUN: %{build} 'left.cpp -DSLOTS=16' right.cpp && %{exits} 3 odrscan index
// RUN: odrscan explain capacity | FileCheck %s --check-prefix=PARTIAL
// PARTIAL: has 1 variant
// PARTIAL: note: the scan is incomplete: 1 unit could not be parsed

//--- ring.h
namespace net {
struct Ring {
  Ring(int) {}
  int capacity() const { return SLOTS; }
  void push(int) {}
  void push(const char *) {}
  int operator*() const { return 0; }
  int operator[](int) { return 0; }
  int size() const { return 0; }
};
template <class T> T twice(T Value) { return Value + Value; }
inline int Count;
} // namespace net
inline int size() { return 0; }
//--- left.cpp
#include "ring.h"
int left() { return net::twice(net::Ring(1).capacity()); }
//--- right.cpp
#include "ring.h"
int right() { return net::Ring(1).capacity(); }
