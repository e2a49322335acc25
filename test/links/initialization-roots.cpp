// A constructor's virtual call has a known callee, and a marked function runs at start-up too.
// RUN: %{unpack} && %{check} build | FileCheck %s
// CHECK-DAG: warning: the initializer of 'Screen' may use 'Width' before
// CHECK-DAG: warning: the initializer of 'boot()' may use 'Height' before
// RUN: sed -i 's/= probe()/= 1/' size.cpp && %{check} build | grep '^no findings'
//--- size.cpp
int probe() { return 1; }
int Width = probe();
int Height = probe();
//--- main.cpp
extern int Width, Height;
struct Window {
  Window() { fit(); }
  virtual void fit() { ++Width; }
} Screen;
__attribute__((constructor)) static void boot() { ++Height; }
int main() {}
//--- build
c++ -c size.cpp -o size.o
c++ -c main.cpp -o main.o
c++ main.o size.o -o app
