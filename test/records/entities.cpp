// Each kind of entity is recorded with its form, its linkage and its use.
// RUN: rm -rf %t && split-file %s %t && cd %t
// RUN: odrscan dump | FileCheck %s --implicit-check-not=Local --implicit-check-not="'Hidden"
// CHECK-DAG: 'net::Ring' class plain shared
// CHECK-DAG: 'net::Ring::slots' initializer plain shared used
// CHECK-DAG: 'net::Ring::capacity() const' function plain shared used
// CHECK-DAG: 'net::Ring::spare() const' function plain shared unused
// CHECK-DAG: 'net::Mode' enum plain shared
// CHECK-DAG: 'Grid' class plain shared
// CHECK-DAG: 'depth' variable plain shared unused {{.*}} mutable
// CHECK-DAG: 'Small' concept template shared used
// CHECK-DAG: 'Held' alias template shared used
// CHECK-DAG: 'Box' class template shared
// CHECK-DAG: 'Box<T *>' class template shared
// CHECK-DAG: 'Box<bool>' class specialization shared
// CHECK-DAG: 'Box::get() const' function template shared used
// CHECK-DAG: 'Box::never() const' function template shared unused
// CHECK-DAG: '' class instance shared {{[a-z]+}} 17:
// CHECK-DAG: '' function instance shared used 19:
// CHECK-DAG: 'sized()' function plain shared used
// CHECK-DAG: 'tickets' variable plain internal {{.*}} key=[[TICKETS:[0-9a-f]+]] {{.*}} mutable
// CHECK-DAG: 'take()' function plain shared unused {{.*}} internals=[[TICKETS]]
// CHECK-DAG: 'main()' function plain single

//--- main.cpp
namespace net {
struct Ring {
  int slots = 8;
  int capacity() const { return slots; }
  int spare() const { struct Local { int n; }; return Local{1}.n; }
};
enum class Mode { read, write };
}
typedef struct { int rows; } Grid;
namespace { struct Hidden { int get() { return 1; } }; }
inline int depth = 4;
template <class T> concept Small = sizeof(T) <= 8;
template <class T> using Held = T;
constexpr int sized() { return 2; }
static int tickets;
inline int take() { return ++tickets; }
template <class T> struct Box {
  Held<T> value;
  T get() const { static_assert(Small<T>); return value; }
  T never() const { return value; }
};
template <class T> struct Box<T *> {};
template <> struct Box<bool> {};
static_assert(sized() == 2);
int main() { return net::Ring().capacity() + Box<int>{1}.get(); }
//--- compile_commands.json
[{"directory": ".", "file": "main.cpp", "command": "c++ -std=c++20 -c main.cpp"}]
