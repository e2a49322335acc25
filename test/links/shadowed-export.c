// Two libraries export a helper, and the loader binds both to the first.
// RUN: %{unpack} && sh -e build && %{exits} 11 ./app
// RUN: %{exits} 1 %{check} build | FileCheck %s
// CHECK: error: one definition of 'rate' displaces a different one in program 'app' [shadowed-symbol]
// CHECK-NEXT: definition (kept): audio.c
// CHECK: note: the first is kept, because the loader finds libaudio.so before libvideo.so

// Each way of keeping the second library to its own copy repairs it.
// DEFINE: %{repaired} = build > fixed && sh -e fixed && %{exits} 12 ./app && %{check} fixed | grep 'no findings'
// RUN: sed 's/-shared video.o/& -Wl,-Bsymbolic/' %{repaired}
// RUN: sed 's/-shared video.o/& -Wl,-Bsymbolic-functions/' %{repaired}
// RUN: sed 's/-shared video.o/& -Wl,--exclude-libs,librate.a/' %{repaired}
// RUN: sed 's/-shared video.o/& -Wl,--version-script,local.map/' %{repaired}
// RUN: sed 's/-shared video.o/& -Wl,--dynamic-list,video.list/' %{repaired}
// RUN: sed 's/-c rate.c/-fvisibility=hidden &/' %{repaired}
// RUN: sed 's/-c rate.c/-fvisibility=protected &/' %{repaired}
// RUN: sed -E 's/-shared (audio|video).o/& -Wl,--version-script,\1.map/' %{repaired}

// A version does not help against a definition that has none.
// RUN: sed 's/-shared video.o/& -Wl,--version-script,video.map/' build > half
// RUN: sh -e half && %{exits} 11 ./app && %{exits} 1 %{check} half | FileCheck %s
//--- audio.c
int rate(void) { return 1; }
int audio(void) { return rate(); }
//--- rate.c
int rate(void) { return 2; }
//--- video.c
int rate(void);
int video(void) { return rate(); }
//--- main.c
int audio(void), video(void);
int main(void) { return 10 * audio() + video(); }
//--- local.map
{ global: vid*; local: *; };
//--- video.list
{ video; };
//--- audio.map
AUDIO { global: *; };
//--- video.map
VIDEO { global: *; };
//--- build
cc -fPIC -c audio.c -o audio.o
cc -fPIC -c video.c -o video.o
cc -fPIC -c rate.c -o rate.o
cc -c main.c -o main.o
ar rcs librate.a rate.o
cc -shared audio.o -o libaudio.so
cc -shared video.o librate.a -o libvideo.so
cc main.o -L. -laudio -lvideo -Wl,-rpath,. -o app
