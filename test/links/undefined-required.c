// GNU ld does not check a library's reference to a symbol that -u names.
// RUN: %{unpack} && not sh -e build
// RUN: %{exits} 1 %{check} build | grep "error: 'hook' is not defined"
// RUN: sed -i 's/-o app/-u hook &/' build && sh -e build
// RUN: %{check} build | grep "warning: 'hook' is not defined"
//--- core.c
int hook(void);
int core(void) { return hook(); }
//--- main.c
int core(void);
int main(void) { return core(); }
//--- build
cc -fPIC -c core.c -o core.o
cc -c main.c -o main.o
cc -shared core.o -o libcore.so
cc main.o -L. -lcore -o app
