// Assertions that only look are a note. A call that might do more is a warning,
// and a side effect is an error. A check that both copies run does not count.
// RUN: %{setup}
// RUN: %{build} 'left.cpp' 'right.cpp -DNDEBUG -DQUIET -DCALM'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch steps(int) | macro CALM
// CHECK-NEXT: note definition-mismatch looks({{.*}}) | macro NDEBUG
// CHECK-NEXT: warning definition-mismatch calls{{.*}} | macro QUIET
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp' 'right.cpp'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#include <cassert>
#include <cstdlib>
#include <vector>
#define CHECK(X) do { if (!(X)) std::abort(); } while (0)
#ifdef QUIET
#define DCHECK(X)
#else
#define DCHECK(X) CHECK(X)
#endif
#ifdef CALM
#define CALM_ASSERT(X) while (false) CHECK(X)
#else
#define CALM_ASSERT(X) CHECK(X)
#endif
bool pop();
inline bool isEven(int N) { int Rest = N; Rest %= 2; return Rest == 0; }
inline int looks(std::vector<int> &V, int N) {
  CHECK(pop());
  assert(!V.empty() && V[0] > 0 && isEven(N));
  return N;
}
template <class T> int calls(T &Source) {
  DCHECK(Source.next());
  return 0;
}
inline int steps(int N) {
  CALM_ASSERT(++N);
  return N;
}
struct Reader { bool next(); };
//--- left.cpp
#include "shared.h"
bool pop() { return true; }
int left(std::vector<int> &V, Reader &R) { return looks(V, 2) + calls(R) + steps(1); }
//--- right.cpp
#include "shared.h"
bool Reader::next() { return true; }
int right(std::vector<int> &V, Reader &R) { return looks(V, 2) + calls(R) + steps(1); }
