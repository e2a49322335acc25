// lld pulls in a wrapper even if nothing calls the function, and then the function for it.
// RUN: %{unpack} && sh -e build
// RUN: %{check} build | FileCheck %s --implicit-check-not=undefined-symbol
// CHECK: no findings in 3 units

//--- build
cc -c main.c -o main.o
cc -c real.c -o real.o
cc -c wrapper.c -o wrapper.o
ar rcs libreal.a real.o
ar rcs libwrapper.a wrapper.o
clang -fuse-ld=lld -Wl,--wrap=lookup main.o libwrapper.a libreal.a -o app
//--- main.c
int main(void) { return 0; }
//--- real.c
int lookup(void) { return 1; }
//--- wrapper.c
int __real_lookup(void);
int __wrap_lookup(void) { return __real_lookup() + 1; }
