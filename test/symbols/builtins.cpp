// A builtin folds, becomes instructions, or calls the C library.
// RUN: %{agrees} -std=c++20
// RUN: %{agrees} -std=c++20 -fno-math-errno
// RUN: %{agrees} -std=c++20 -fno-builtin
// RUN: %{agrees} -std=c++20 -O2 -D_FORTIFY_SOURCE=2
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <utility>

int wide(wchar_t *Text, int N) { return __builtin_wmemcmp(Text, L"a", N); }
int folded() { return __builtin_strlen("four") + __builtin_strcmp("a", "b"); }
int called(char *Text, int N) {
  printf("%d", N);
  __builtin_free(Text);
  strcpy(Text, Text + N);
  return __builtin_memcmp(Text, "a", N) + *__builtin_char_memchr(Text, 0, N);
}
double real(double X) {
  return fabs(X) + sqrt(X) + floor(X) + sin(X) + fmax(X, 1) + copysign(X, X) +
         pow(X, X) + __builtin_isnan(X) + __builtin_signbit(X) + lrint(X) +
         __builtin_fpclassify(0, 1, 2, 3, 4, X) + __builtin_huge_val();
}
int bits(int N, ...) {
  va_list List;
  va_start(List, N);
  N += va_arg(List, int);
  va_end(List);
  return abs(N) + __builtin_ffs(N) + __builtin_popcount(N) +
         __builtin_expect(N, 0) + *(char *)alloca(N) +
         __sync_fetch_and_add(&N, 1) + __atomic_load_n(&N, 0);
}
int &&moved(int &N) { return std::move(std::forward<int &>(N)); }
void ends() { __builtin_abort(); }
