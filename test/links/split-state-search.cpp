// A standard container that is only searched is no state.
// RUN: %{unpack} && %{check} build | grep '^no findings'
// RUN: sed -i 's/Ports.at(22)/Ports[23]/' main.cpp
// RUN: %{check} build | grep "warning: 'Ports' has several copies"
//--- ports.h
#include <map>
static std::map<int, int> Ports = {{22, 2222}};
//--- route.cpp
#include "ports.h"
int route(int From) {
  auto Found = Ports.find(From);
  return Found == Ports.end() ? From : Found->second;
}
//--- main.cpp
#include "ports.h"
int route(int);
int main() { return route(Ports.at(22)); }
//--- build
c++ -c route.cpp -o route.o
c++ -c main.cpp -o main.o
c++ main.o route.o -o app
