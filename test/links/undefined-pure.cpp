// GCC's virtual table of an abstract class links without the C++ runtime.
// RUN: %{unpack} && %{check} build | grep "warning: '__cxa_pure_virtual' is not defined"
//--- main.cpp
struct Port { virtual int read() = 0; };
struct Serial : Port { int read() override { return 0; } };
int main() { return Serial().read(); }
//--- build
c++ -fno-rtti -fno-exceptions -c main.cpp -o main.o
cc main.o -o app
