// None of these means something else in the unit that defines the constants, is
// built as C++20 and spells the header's path another way.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: odrscan check | FileCheck %s
// CHECK: {{^}}no findings in 2 units

//--- include/limits.hpp
struct Pool { static const int slots; };
extern const int depth;
#ifdef DEFINES_THEM
const int Pool::slots = 8;
const int depth = 2;
#endif
inline int total() { return Pool::slots + depth; }
int grow(int by = depth);
inline int grown() { return grow(); }
struct Point { Point() = default; int x = 1; };
inline int origin() { return Point{}.x; }
struct Hooks { void (*stop)() noexcept; };
inline int letter() { return u8"a"[0]; }
constexpr const char *here = __builtin_FILE();
inline const char *where() { return here; }
inline void *none() { return find(); }
//--- pool.cpp
void *find(void *key = nullptr);
#include "include/../include/limits.hpp"
void *find(void *key) { return key; }
int grow(int by) { return by + total(); }
//--- main.cpp
void *find(void *key = 0);
#include <limits.hpp>
int main() { return total() + grown() + origin() + letter() + *where() + !none(); }
//--- compile_commands.json
[{"directory": ".", "file": "pool.cpp", "command": "c++ -std=c++20 -DDEFINES_THEM -c pool.cpp"},
 {"directory": ".", "file": "main.cpp", "command": "c++ -std=c++14 -Iinclude -c main.cpp"}]
