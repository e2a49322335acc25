// Two exports read alike, but the static constants that they use differ.
// RUN: %{unpack} && sh -e build && %{exits} 11 ./app
// RUN: %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: one definition of 'level' displaces a different one
// CHECK: note: they read alike, but each uses its own unit's internal

// With a version of its own, each library keeps to its definition.
// RUN: sed -i 's/-shared/& -Wl,--default-symver/' build && sh -e build && %{exits} 12 ./app
// RUN: %{check} build | grep 'no findings'
//--- red.c
static const int Levels[] = {1};
int level(int At) { return Levels[At]; }
int red(void) { return level(0); }
//--- blue.c
static const int Levels[] = {2};
int level(int At) { return Levels[At]; }
int blue(void) { return level(0); }
//--- main.c
int red(void), blue(void);
int main(void) { return 10 * red() + blue(); }
//--- build
cc -fPIC -c red.c -o red.o
cc -fPIC -c blue.c -o blue.o
cc -c main.c -o main.o
cc -shared red.o -o libred.so
cc -shared blue.o -o libblue.so
cc main.o -L. -lred -lblue -Wl,-rpath,. -o app
