// An archive that no link names is one module, in no known order.
// RUN: %{unpack} && %{exits} 1 %{check} archive | FileCheck %s --implicit-check-not='(kept)'
// CHECK: error: 'format()' has 2 variants in program 'libcodec.a'

// A member that no link pulls in is compared as a warning.
// RUN: %{check} archive link | FileCheck %s --check-prefix=LEFT
// LEFT: warning: 'format()' has 2 variants
// LEFT: no link pulls old.o out of libcodec.a

// RUN: sed -i 's/libcodec.a/-Wl,--whole-archive & -Wl,--no-whole-archive/' link
// RUN: %{exits} 1 %{check} archive link --link-map map.json | FileCheck %s --check-prefix=WHOLE
// WHOLE: error: 'format()' has 2 variants in program 'app'
// WHOLE-NEXT: (kept): old.cpp
// WHOLE: libcodec.a(old.o) comes before libcodec.a(new.o) in the link of 'app'
// RUN: FileCheck %s --check-prefix=MAP < map.json
// MAP: "output": "app"
// MAP: "object": "old.o",
// MAP-NEXT: "source": "old.cpp",
// MAP-NEXT: "archive": "libcodec.a"

// Members that only ever go into different programs do not meet.
// RUN: %{check} archive apart | grep 'no findings'
//--- old.cpp
inline int format() { return 1; }
int decodeOld() { return format(); }
//--- new.cpp
inline int format() { return 2; }
int decodeNew() { return format(); }
//--- main.cpp
int DECODE();
int main() { return DECODE(); }
//--- archive
c++ -c old.cpp -o old.o
c++ -c new.cpp -o new.o
ar rcs libcodec.a old.o new.o
//--- link
c++ -DDECODE=decodeNew -c main.cpp -o main.o
c++ main.o libcodec.a -o app
//--- apart
c++ -DDECODE=decodeNew -c main.cpp -o a.o
c++ -DDECODE=decodeOld -c main.cpp -o b.o
c++ a.o libcodec.a -o a
c++ b.o libcodec.a -o b
