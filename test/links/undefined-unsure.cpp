// An undefined symbol is an error only if the link must fail.
// RUN: %{unpack} && %{exits} 1 %{check} build | grep "error: 'probe(int)' is not defined"
// RUN: sed 's/-c main/-O2 &/' build > b && %{check} b | grep 'the optimizer may drop'
// RUN: sed 's/-o app/-Wl,--gc-sections &/' build > b && %{check} b | grep 'the link may drop'
// RUN: sed 's/-c main.cpp/-c sure.cpp/' b > sure && not sh -e sure && %{exits} 1 %{check} sure
// RUN: sed 's/-o app/-lnowhere &/' build > unread
// RUN: %{check} unread | grep 'note: -lnowhere cannot be read, and may define it'

// A near miss outweighs a library that cannot be read.
// RUN: echo 'int probe(long) { return 0; }' >> main.cpp
// RUN: %{exits} 1 %{check} unread | grep "main.cpp defines 'probe(long)' instead"

// A unit that was skipped or is missing may define anything.
// RUN: sed 's/-o app/start.o &/' build > missing && %{check} missing | grep 'warning: .probe(int)'
// RUN: sed -i '$d' main.cpp && echo 'cc -c start.S -o start.o' >> missing
// RUN: %{check} missing | grep 'no findings'
//--- main.cpp
int probe(int);
static bool enabled() { return false; }
int main() { return enabled() ? probe(0) : 0; }
//--- sure.cpp
int probe(int);
int main() { return probe(0); }
//--- start.S
//--- build
c++ -c main.cpp -o main.o
c++ main.o -o app
