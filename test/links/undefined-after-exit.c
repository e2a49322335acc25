// An optimizer sees that a function never returns, and drops what follows a call of it.
// RUN: %{unpack} && not sh -e build
// RUN: %{exits} 1 %{check} build | grep "error: 'resume' is not defined"
// RUN: sed -i 's/-c main/-O2 &/' build && sh -e build
// RUN: %{check} build | grep "warning: 'resume' is not defined"
// A call that returns changes nothing.
// RUN: sed -i 's/stop(); }/return; }/' main.c && not sh -e build
// RUN: %{exits} 1 %{check} build | grep "error: 'resume' is not defined"
//--- main.c
_Noreturn void abort(void);
void resume(void);
static void stop(void) { abort(); }
static void require(int Holds) { if (!Holds) stop(); }
int main(void) { require(0); resume(); }
//--- build
cc -c main.c -o main.o
cc main.o -o app
