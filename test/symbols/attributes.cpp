// Attributes, labels and pragmas change a symbol's name, binding or visibility.
// RUN: %{agrees} -std=c++20
// RUN: %{agrees} -std=c++20 -fvisibility=hidden
// RUN: %{agrees} -std=c++20 -fvisibility=protected -fvisibility-inlines-hidden
[[gnu::weak]] void replaceable() {}
[[gnu::weak]] void optional();
[[gnu::weak]] inline void weakInline() {}
[[gnu::used]] inline void kept() {}
void started();
[[gnu::constructor]] static void start() { started(); }
struct Class {
  [[gnu::used]] void kept() {}
};

void renamed() asm("other_name");
void defined() asm("defined_name");
void defined() {}
extern "C" void defined_name();
[[gnu::abi_tag("v2")]] void tagged();

[[gnu::visibility("hidden")]] void hidden();
[[gnu::visibility("default")]] void exported() {}
#pragma GCC visibility push(hidden)
extern int Concealed;
struct Secret {
  virtual void run() {}
};
#pragma GCC visibility pop
template <typename T> [[gnu::visibility("default")]] void open(T) {}
template <typename T> void inherits(T) {}
inline int counts() {
  static int Count;
  return ++Count;
}

void inner();
[[gnu::always_inline]] inline void vanishes() { inner(); }
[[gnu::always_inline]] inline void addressed() {}
struct Inlined {
  [[gnu::always_inline]] Inlined() {}
  [[gnu::always_inline]] ~Inlined() {}
};
Inlined Registered;
extern inline __attribute__((gnu_inline)) void borrowed() {}

auto uses() {
  optional();
  weakInline();
  renamed();
  defined_name();
  tagged();
  hidden();
  vanishes();
  borrowed();
  open(Secret());
  inherits(Secret());
  inherits(Concealed + counts());
  return addressed;
}
