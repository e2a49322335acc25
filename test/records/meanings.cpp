// The library's constants mean the same under any standard, though C++20 turned
// some from enumerators into variables. Whether a deleted class is complete does
// change a meaning, and an initializer can refer to a unit's own variable.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %{exits} 1 odrscan check | FileCheck %s --implicit-check-not=error: --implicit-check-not=warning:
// CHECK-DAG: error: 'release(Node *)' {{.*}} [meaning-mismatch]
// CHECK-DAG: error: 'Ticket::id' refers to 'issued'{{.*}} [internal-reference]

//--- common.h
#include <atomic>
struct Node;
inline void release(Node *node) { delete node; }
inline int peek(std::atomic<int> &a) { return a.load(std::memory_order_acquire); }
template <class T> int peekAny(T &a) { return a.load(std::memory_order_acquire); }
static int issued;
struct Ticket { int id = ++issued; };
//--- old.cpp
#include "common.h"
int old(std::atomic<int> &a) { release(nullptr); return peek(a) + peekAny(a) + Ticket().id; }
//--- main.cpp
struct Node { ~Node() {} };
#include "common.h"
int old(std::atomic<int> &);
int main() {
  std::atomic<int> a(0);
  release(nullptr);
  return old(a) + peek(a) + peekAny(a) + Ticket().id;
}
//--- compile_commands.json
[{"directory": ".", "file": "old.cpp", "command": "c++ -std=c++17 -c old.cpp"},
 {"directory": ".", "file": "main.cpp", "command": "c++ -std=c++20 -c main.cpp"}]
