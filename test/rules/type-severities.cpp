// How grave a difference in a class is depends on what differs.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -DMETHOD -DKEY=class -DACCESS=public -DFRIEND -DDESTRUCTOR -DFIELD' 'right.cpp -DKEY=struct -DACCESS=protected'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Never{{.*}} | macro FIELD
// CHECK-NEXT: error type-mismatch Passed | macro DESTRUCTOR
// CHECK-NEXT: note type-mismatch Befriended | macro FRIEND
// CHECK-NEXT: note type-mismatch Opened | macro KEY | macro ACCESS
// CHECK-NEXT: warning type-mismatch Methods | macro METHOD
// CHECK-NEXT: end

// RUN: odrscan report --fail-on never | FileCheck %s --check-prefix=TEXT
// TEXT: note: calls pass it by address in variant 1 and by value in variant 2

// RUN: %{build} 'left.cpp -DMETHOD -DKEY=class -DACCESS=public -DFRIEND -DDESTRUCTOR -DFIELD' 'right.cpp -DMETHOD -DKEY=class -DACCESS=public -DFRIEND -DDESTRUCTOR -DFIELD'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
struct Methods {
  int Value;
#ifdef METHOD
  int twice() const;
#endif
};
KEY Opened {
ACCESS:
  int Value;
};
struct Befriended {
#ifdef FRIEND
  friend struct Methods;
#endif
  int Value;
};
struct Passed {
  int Value;
#ifdef DESTRUCTOR
  ~Passed();
#endif
};
template <class T> struct Never {
  T Value;
#ifdef FIELD
  T Spare;
#endif
};
//--- left.cpp
#include "shared.h"
//--- right.cpp
#include "shared.h"
