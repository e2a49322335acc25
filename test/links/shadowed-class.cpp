// Two modules have a class of one name. Its displaced members are part of that fault.
// RUN: %{unpack} && %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: 'Log' has 2 variants in program 'app' [type-mismatch]
// CHECK: affected: Log::size()
// CHECK: 1 error in 2 units
// RUN: sed -i 's/-shared/& -Wl,--version-script=ui.map/' build && %{check} build | grep 'no findings'
//--- ui.map
{ global: *show*; local: *; };
//--- ui.cpp
struct Log { int size(); int Lines; };
int Log::size() { return Lines; }
int show() { return Log().size(); }
//--- main.cpp
struct Log { int size(); long Level; int Lines; };
int Log::size() { return Lines; }
int show();
int main() { return show() + Log().size(); }
//--- build
c++ -fPIC -c ui.cpp -o ui.o
c++ -c main.cpp -o main.o
c++ -shared ui.o -o libui.so
c++ main.o -L. -lui -o app
