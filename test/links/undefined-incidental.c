// GCC folds a call of the maths library on a constant, even without optimization.
// RUN: %{unpack} && %{check} build | grep "warning: 'sqrt' is not defined"
// RUN: sed -i 's/4.0/Count/' main.c && not sh -e build
// RUN: %{exits} 1 %{check} build | grep "error: 'sqrt' is not defined"
// RUN: sed -i 's/-o app/-lm &/' build && %{check} build | grep 'no findings'
//--- main.c
#include <math.h>
int main(int Count, char **Words) { return sqrt(4.0); }
//--- build
cc -c main.c -o main.o
cc main.o -o app
