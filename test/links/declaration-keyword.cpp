// C++ has to give another name to a member that is one of its keywords.
// RUN: %{unpack} && %{check} build | grep '^1 note in 2 units'
//--- pixel.h
struct Format {
#ifdef __cplusplus
  int c_class;
#else
  int class;
#endif
};
//--- draw.c
#include "pixel.h"
int draw(struct Format *With) { return With != 0; }
//--- main.cpp
#include "pixel.h"
extern "C" int draw(Format *);
int main() { return draw(nullptr); }
//--- build
cc -c draw.c -o draw.o
c++ -c main.cpp -o main.o
c++ main.o draw.o -o app
