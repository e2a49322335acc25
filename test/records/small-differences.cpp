// Each of these differs between the units in a way that is easy to lose.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: %{exits} 1 odrscan check --format json | FileCheck %s
// CHECK-DAG: "Options::timeout"
// CHECK-DAG: "Task::Task()"
// CHECK-DAG: "Range::(unnamed)::n"
// CHECK-DAG: "scaled()"
// CHECK-DAG: "lastStep()"
// CHECK-DAG: "isBelow()"
// CHECK-DAG: "span()"
// CHECK-DAG: "header()"

//--- common.h
inline double scaled() { return scale; }
inline int lastStep() { return steps[11]; }
inline bool isBelow() { return -1 < floor_; }
inline Span span() { return {}; }
inline int header() { struct Local { char kind; long size; } local{}; return *(char *)&local; }
static int all() {
  return Options().timeout + Task().id + Range().high.n + scaled() + lastStep() + isBelow() +
         span().first + header();
}
//--- one.cpp
#include <utility>
struct Options { int timeout = 5; };
struct Task { Task() = default; int id; };
struct Range { struct { int n = 0; } low; struct { int n = 1; } high; };
constexpr double scale = 1.00000001;
constexpr int steps[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12};
constexpr int floor_ = 1;
using Span = std::pair<int, int>;
#include "common.h"
int one() { return all(); }
//--- main.cpp
#include <utility>
struct Options { int timeout; };
struct Task { Task() { id = 1; } int id; };
struct Range { struct { int n = 0; } low; struct { int n = 2; } high; };
constexpr double scale = 1.00000002;
constexpr int steps[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13};
constexpr unsigned floor_ = 1;
using Span = std::pair<long, long>;
#pragma pack(1)
#include "common.h"
int one();
int main() { return all() + one(); }
//--- compile_commands.json
[{"directory": ".", "file": "one.cpp", "command": "c++ -c one.cpp"},
 {"directory": ".", "file": "main.cpp", "command": "c++ -c main.cpp"}]
