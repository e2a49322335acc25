// A header that leans on its includer's declarations is shared with that includer.
// Two declarations of a class template may come in either order.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %S/Inputs/same-records | FileCheck %s --implicit-check-not="'Map'"
// CHECK: retried: the shared headers did not parse by themselves: node_impl.h:2:{{.*}}'Node'
// CHECK: 2 of 2 units shared headers

//--- node_impl.h
#pragma once
inline int Node::size() { return 1; }
//--- node.h
#pragma once
struct Node { int size(); };
template <class Key, class Value> struct Map;
#include "node_impl.h"
//--- map.h
#pragma once
template <class Key, class Value = int> struct [[nodiscard]] Map {};
//--- one.cpp
#include "node.h"
#include "map.h"
//--- two.cpp
#include "map.h"
#include "node.h"
//--- compile_commands.json
[{"directory": ".", "file": "one.cpp", "command": "c++ -c one.cpp"},
 {"directory": ".", "file": "two.cpp", "command": "c++ -c two.cpp"}]
