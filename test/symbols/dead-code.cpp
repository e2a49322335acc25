// What is not evaluated, or stands in a branch that folds away, is not needed.
// RUN: %{agrees} -std=c++23
// RUN: %{agrees} -std=c++23 -O2
template <int> int use();
template <int> inline int body() { return 0; }
[[noreturn]] void stop();
constexpr bool off() { return false; }
consteval int (*pick())() { return use<0>; }
consteval void verify() {}
void verified() { verify(); }
extern int Ignored;
struct Big {
  Big(int);
  int A[8];
};

int unevaluated() {
  (void)Ignored;
  (void)&use<1>;
  return sizeof(use<2>()) + noexcept(use<3>()) + requires { use<4>(); } +
         __builtin_constant_p(use<5>()) + pick()();
}
void branches(int N) {
  if (off())
    use<6>();
  else
    use<7>();
  if constexpr (sizeof(int) == 1)
    use<8>();
  if consteval {
    use<9>();
  } else {
    use<10>();
  }
  if (__builtin_is_constant_evaluated())
    use<11>();
  if (N && !off())
    use<12>();
  if (N || (off() && use<13>()))
    use<14>();
  N = off() ? use<15>() : use<16>();
  N = off() && use<17>();
  Big Chosen = off() ? Big(use<18>()) : Big(use<19>());
  while (false)
    use<20>();
  do
    use<21>();
  while (false);
  [[assume(use<22>() > 0)]];
}
void switches(int N) {
  switch (sizeof(char)) {
  case 0:
    use<23>();
    break;
  case 1:
    use<24>();
    [[fallthrough]];
  case 2:
    use<25>();
    break;
  default:
    use<26>();
  }
  switch (N) {
    use<27>();
  case 1:
    return;
    use<28>();
  default:
    stop();
  }
  use<29>();
}
void afterReturn() {
  return;
  use<30>();
  body<0>();
}
void afterStop() {
  stop();
  use<31>();
  body<1>();
}
void afterLoop() {
  while (true) {
  }
  use<32>();
}
void afterDo() {
  do {
    return;
  } while (false);
  use<33>();
  body<2>();
}
void unreachable() {
  __builtin_unreachable();
  use<34>();
}
void labeled(int N) {
  if (N)
    goto Inside;
  if (false) {
  Inside:
    use<35>();
  }
}
void neverCalled() {
  auto Lambda = [] { use<36>(); };
}
inline void notEmitted() { use<37>(); }
static void norThis() { use<38>(); }
int bounds(int N) {
  int Array[use<39>()];
  return sizeof(int[use<40>()]) + (N ?: use<41>());
}
