// A version script keeps a library's class to itself, with its members, its
// initializers and the instances that are made for it, none of which it names.
// RUN: %{unpack}
// DEFINE: %{private} = > api.map && sh -e build && %{exits} 12 ./app && %{check} build | grep 'no findings'
// RUN: echo '{ global: _ZN3api3runEv; local: *; };' %{private}
// RUN: echo '{ global: _ZN3api*; local: *; };' %{private}
// RUN: echo '{ global: *api*; local: *; };' %{private}
// RUN: echo '{ global: extern "C++" { api::*; }; local: *; };' %{private}
// RUN: echo '{ local: *State*; };' %{private}

// DEFINE: %{shared} = > api.map && sh -e build && %{exits} 22 ./app && %{exits} 1 %{check} build | FileCheck %s
// RUN: echo '{ global: *api*; _ZNK5State3getEv; local: *; };' %{shared}
// RUN: echo '{ global: *api*; _ZNK5State*; local: *; };' %{shared}
// CHECK: error: 'State::{{.*}}' has 2 variants in program 'app'
//--- api.cpp
struct State {
  int Value = 1;
  int get() const { return 1; }
};
template <class T> int read() { return T().get(); }
namespace api { int run() { return read<State>(); } }
//--- main.cpp
struct State {
  int Value = 2;
  int get() const { return 2; }
};
namespace api { int run(); }
int main() { return 10 * api::run() + State().get(); }
//--- build
c++ -fPIC -c api.cpp -o api.o
c++ -c main.cpp -o main.o
c++ -shared api.o -Wl,--version-script=api.map -o libapi.so
c++ main.o -L. -lapi -Wl,-rpath,. -o app
