// A call that is always inlined needs a landing pad only if its body may throw.
// RUN: %{agrees}
// RUN: %{agrees} -DTHROWS
int outside();
struct Lock {
  ~Lock();
};
[[gnu::always_inline]] inline int inner(int N) {
#ifdef THROWS
  outside();
#endif
  return N;
}
[[gnu::always_inline]] inline int outer(int N) { return inner(N); }
int sealed(int N) noexcept { return outer(N); }
int locked(int N) {
  Lock Held;
  return outer(N);
}
