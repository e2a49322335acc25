// gold goes round a group again for an object's reference, but not for a library's.
// RUN: %{unpack} && sh -e base && sh -e grouped && %{check} base grouped
// RUN: sed -i 's/^cc/& -fuse-ld=gold/' grouped && not sh -e grouped
// RUN: %{exits} 1 %{check} base grouped | grep "error: 'tick' is not defined"
// It keeps an --as-needed library that a later object makes needless.
// RUN: sh -e replaced && llvm-readelf -d app | grep libtick.so
// RUN: %{check} base replaced --link-map map.json --fail-on never && grep -A1 '"libraries"' map.json | grep libtick.so
//--- tick.c
int tick(void) { return 0; }
//--- timer.c
int tick(void);
int timer(void) { return tick(); }
//--- main.c
int main(void) { return 0; }
//--- base
cc -fPIC -c tick.c -o tick.o
cc -fPIC -c timer.c -o timer.o
cc -c main.c -o main.o
ar rcs libtick.a tick.o
cc -shared tick.o -o libtick.so
cc -shared timer.o -o libtimer.so
//--- grouped
cc main.o -Wl,--no-as-needed,--start-group libtick.a libtimer.so -Wl,--end-group -o app
//--- replaced
cc -fuse-ld=gold main.o timer.o -Wl,--as-needed libtick.so tick.o -o app
