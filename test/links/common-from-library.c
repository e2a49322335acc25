// GNU ld pulls in a member for a common symbol, unless a library has defined that already.
// RUN: %{unpack} && not sh -e build
// RUN: %{exits} 1 %{check} build | grep "error: 'start' .*duplicate-symbol"
// RUN: sed -i 's/main.o liblevel.a/main.o -Wl,--no-as-needed liblevel.so liblevel.a/' build && sh -e build
// RUN: %{check} build --fail-on never | not grep duplicate-symbol
//--- level.c
int level = 1;
int start(void) { return 0; }
//--- main.c
int level;
int start(void) { return 0; }
int main(void) { return level; }
//--- build
cc -fPIC -c level.c -o level.o
cc -fcommon -c main.c -o main.o
ar rcs liblevel.a level.o
cc -shared level.o -o liblevel.so
cc main.o liblevel.a -o app
