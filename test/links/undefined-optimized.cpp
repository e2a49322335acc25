// An instance that another unit happens to emit is gone once that unit optimizes.
// RUN: %{unpack} && sh -e build && %{check} build | grep 'no findings'
// RUN: sed 's/-c twice/-O2 &/' build > fast && not sh -e fast
// RUN: %{check} fast | grep "warning: 'int twice<int>(int)' may be undefined"

// An optimizer may do without a virtual table, a constant's address or an instance.
// RUN: sed 's/-c main.cpp/-c lucky.cpp/' build > slow && %{exits} 1 %{check} slow | grep '3 errors'
// RUN: sed 's/-c lucky/-O2 &/' slow > fast && sh -e fast && %{check} fast | grep '^3 warnings'
//--- twice.cpp
template <class T> T twice(T N) { return N + N; }
int four() { return twice(2); }
//--- main.cpp
template <class T> T twice(T);
int main() { return twice(0); }
//--- lucky.cpp
struct Shape { virtual void draw(); int Sides = 0; };
struct Limits { static const int Most = 1; };
template <class T> struct Box { T get() { return 0; } };
extern template struct Box<int>;
inline int read(const int &N) { return N; }
int main() { return Shape().Sides + read(Limits::Most) + Box<int>().get(); }
//--- build
c++ -c twice.cpp -o twice.o
c++ -c main.cpp -o main.o
c++ main.o twice.o -o app
