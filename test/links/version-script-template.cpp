// A function template's symbol starts with its result type, so "api::*" leaves it local.
// RUN: %{unpack} && sh -e build && %{exits} 12 ./app && %{check} build | grep 'no findings'
// RUN: sed -i 's/api::/*&/' api.map && sh -e build && %{exits} 22 ./app
// RUN: %{exits} 1 %{check} build | grep "error: 'api::pick.*' has 2 variants"
//--- api.map
{ global: extern "C++" { api::*; }; local: *; };
//--- api.cpp
namespace api {
template <class T> T pick() { return 1; }
int run() { return pick<int>(); }
}
//--- main.cpp
namespace api {
template <class T> T pick() { return 2; }
int run();
}
int main() { return 10 * api::run() + api::pick<int>(); }
//--- build
c++ -fPIC -c api.cpp -o api.o
c++ -c main.cpp -o main.o
c++ -shared api.o -Wl,--version-script=api.map -o libapi.so
c++ main.o -L. -lapi -Wl,-rpath,. -o app
