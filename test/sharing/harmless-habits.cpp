// More orders that change nothing, and so cost no second parse: a class that is
// declared in passing or as a friend, a type that several of the C library's
// headers declare, an #undef of no macro, a generic operator that no instance
// looks for, an explicit instantiation, and a member template's specialization.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %S/Inputs/same-records | FileCheck %s --implicit-check-not=retried
// CHECK: 2 of 2 units shared headers

//--- box.h
#pragma once
namespace shop {
struct Item {};
template <class T> struct Box { T first; T take() { return first; } };
}
//--- till.h
#pragma once
#include "box.h"
#undef min
#include <limits>
#include <string>
#include <sched.h>
namespace shop {
struct Till {
  friend struct Owner;
  struct Clerk *clerk;
  Clerk *relief;
  pid_t process;
  Box<Item> box;
};
inline Item sell(Till till) { return till.box.take(); }
}
//--- staff.h
#pragma once
#include "box.h"
#include <limits>
#include <sys/types.h>
namespace shop {
struct Clerk { pid_t process; };
struct Owner {};
template <class S, class T> S &operator<<(S &stream, const T &) { return stream; }
}
//--- list.h
#pragma once
template <class T> struct List { template <class U> struct Node {}; };
#include "list.tcc"
//--- list.tcc
template <class T> template <class U> struct List<T>::Node<U *> {};
//--- one.cpp
#include "list.h"
#include "staff.h"
#include "till.h"
//--- two.cpp
#include "till.h"
#include "staff.h"
#include "list.h"
template struct shop::Box<shop::Item>;
//--- compile_commands.json
[{"directory": ".", "file": "one.cpp", "command": "c++ -c one.cpp"},
 {"directory": ".", "file": "two.cpp", "command": "c++ -c two.cpp"}]
