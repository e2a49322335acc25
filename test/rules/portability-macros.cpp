// What a portability macro puts in place of a newer feature does the same.
// RUN: %{setup}
// RUN: %{build} 'old.cpp -std=c++14 -DNDEBUG' 'new.cpp -std=c++17'
// RUN: odrscan check --fail-on warning

// A loop that runs is no placeholder.
// RUN: sed -i 's/while (0)/while (1)/' shared.h
// RUN: %{findings} | grep '^error definition-mismatch steps(int) |'

//--- shared.h
#include <assert.h>
#if __cplusplus >= 201703L
#define FALL_THROUGH [[fallthrough]]
#define IF_CONSTEXPR if constexpr
#define PER_THREAD thread_local
#else
#define FALL_THROUGH do {} while (0)
#define IF_CONSTEXPR if
#define PER_THREAD __thread
#endif
#ifdef NDEBUG
#define NOT_REACHED __builtin_unreachable()
#else
#define NOT_REACHED assert(false)
#endif
inline int steps(int N) {
  switch (N) {
  case 0: ++N; FALL_THROUGH;
  case 1: FALL_THROUGH;
  case 2: return N;
  }
  NOT_REACHED;
}
inline int narrow() { return 1; }
inline int wide() { static PER_THREAD int Calls; return ++Calls; }
template <class T> int pick() { IF_CONSTEXPR (sizeof(T) == 1) return narrow(); else return wide(); }
//--- old.cpp
#include "shared.h"
int before() { return steps(1) + pick<int>(); }
//--- new.cpp
#include "shared.h"
int after() { return steps(1) + pick<int>(); }
