// An optimizer sees that a function never returns, and drops what follows a call of it.
// RUN: %{unpack} && not sh -e build
// RUN: %{exits} 1 %{check} build | grep "error: 'resume' is not defined"
// RUN: sed -i 's/-c main/-O2 &/' build && sh -e build
// RUN: %{check} build | grep "warning: 'resume' is not defined"
//--- main.c
_Noreturn void abort(void);
void resume(void);
static void fail(void) { abort(); }
int main(void) { fail(); resume(); }
//--- build
cc -c main.c -o main.o
cc main.o -o app
