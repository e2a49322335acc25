// A call without a prototype passes a float as a double.
// RUN: %{unpack} && %{exits} 1 %{check} build | grep "error: 'floor_of' is declared with incompatible"
// RUN: sed -i 's/float/double/' round.c && %{check} build | grep '^no findings'
// The mathematical functions have a library of their own.
// RUN: sed -i 's/-lm//' build && not sh -e build && %{exits} 1 %{check} build | grep 'help: add -lm'
//--- round.c
#include <math.h>
int floor_of(float Value) { return cos(Value); }
//--- main.c
int floor_of();
int main(void) { return floor_of(1.5); }
//--- build
cc -std=gnu17 -c round.c -o round.o
cc -std=gnu17 -c main.c -o main.o
cc main.o round.o -lm -o app
