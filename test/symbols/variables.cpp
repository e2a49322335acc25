// A variable's initializer is data or code. Code needs guards and the runtime.
// RUN: %{agrees} -std=c++20
// RUN: %{agrees} -std=c++20 -fno-threadsafe-statics -fno-use-cxa-atexit
// -fno-exceptions
struct Lock {
  Lock();
  ~Lock();
};
int compute();
constexpr int square(int N) { return N * N; }
inline int callback() { return 1; }

int Folded = square(3);
int Computed = compute();
Lock Global, Several[2];
static Lock Unnamed;
struct Filled {
  Filled();
};
Filled Rest[4] = {};
struct Based {
  Based(int);
};
struct Aggregate : Based {};
Aggregate Whole = {1};
inline Lock Shared;
inline int Unused = 1;
[[gnu::weak]] int Replaceable = compute();
struct Forever {
  Forever();
  ~Forever();
};
[[clang::no_destroy]] Forever Kept;

extern int Outside, Unreached, Indexed[];
struct Entry {
  int (*Run)();
  int *Data;
};
Entry Table[] = {{callback, &Outside}, {nullptr, Indexed + 1}};
static Entry Dropped[] = {{nullptr, &Unreached}};

inline const Lock &Bound = Lock();
inline constexpr const int &Number = 4;
const int *number() { return &Number; }

struct Limits {
  static const int Low = 1, High = 2;
  static constexpr int Top = 3, Again = 4;
};
constexpr int Limits::Again;
const int *limits(int &Out) {
  Out = Limits::Low + Limits::Top + Limits().Low;
  return &Limits::High;
}

extern int Referred;
constexpr int &Alias = Referred;
inline constexpr int (*Pointer)() = compute;
inline const double Ratio = 1.5;
double folds() { return Alias + Pointer() + Ratio; }

inline int &counter() {
  static int Count;
  return Count;
}
inline Lock &instance() {
  static Lock One;
  return One;
}
inline int viaLambda() {
  static int Seen;
  return [] { return ++Seen; }();
}
inline auto escapes() {
  static int Inner;
  return [] { return ++Inner; };
}
int statics() {
  static Lock Own;
  instance();
  return counter() + viaLambda() + decltype(escapes())()();
}

extern thread_local int Foreign;
extern thread_local constinit int Settled;
extern __thread int Old;
thread_local int Simple = 1;
thread_local Lock PerThread;
inline thread_local int Merged = compute();
template <typename T> thread_local T Instance = compute();
int threads() {
  thread_local Lock Local;
  return Foreign + Settled + Old + Merged + Instance<int>;
}

struct Two {
  int A, B;
};
Two two();
auto [Left, Right] = two();

template <int N> constexpr int depth() { return N; }
template <typename T> struct Sizes {
  static const int Big = 1, Small = 2;
};
template <typename T> const int Sizes<T>::Big;
int chosen(bool Which, int Other) { return Which ? Sizes<int>::Big : Other; }

int automatic() {
  const int Depth = depth<1>();
  constexpr int Value = square(2);
  Entry Local[] = {{[] { return square(Value); }, nullptr}};
  return Local[0].Run();
}
