// Instances are merged, instantiated explicitly, or left to another unit.
// RUN: %{agrees} -std=c++20
// RUN: %{agrees} -std=c++20 -fvisibility=hidden
int next();
template <typename T> struct Box {
  Box() {}
  virtual ~Box() {}
  T get() {
    static T Once = next();
    return Once;
  }
  [[gnu::always_inline]] T quick() { return slow(); }
  T slow();
  static T Count;
  static inline T Ready = next();
  static constexpr T Limit = 3;
  struct Inner {
    void nested() {}
  };
};
template <typename T> T Box<T>::Count = next();

template struct Box<char>;
extern template struct Box<long>;
extern template struct Box<short>;
template <> int Box<int>::slow() { return 0; }

const void *uses(Box<int> &Implicit) {
  Box<long> Extern;
  Box<short> Later;
  Extern.get();
  Extern.quick();
  Implicit.get();
  Box<long>::Count += Box<int>::Count + Box<int>::Ready + Box<long>::Limit;
  return &Box<int>::Limit;
}
template struct Box<short>;

template <typename T> void bodyless(T);
template <typename T> void late(T) {}
void callsBoth() {
  bodyless(1);
  late(1);
}
template void late(int);

template <typename T> T Zero = T();
template <typename T> extern T Missing;
template float Zero<float>;
int variables() { return Zero<int> + Missing<int>; }

struct Settings {
  int *Where;
};
extern int Place;
template <Settings S> const Settings *object() { return &S; }
template <int (*F)()> int through() { return F(); }
int argument();
int parameters() {
  return *object<Settings{&Place}>()->Where + through<argument>();
}

template <typename T> struct Befriended {
  friend void poke(Befriended) {}
  [[gnu::used]] void kept() {}
};
void friends() { poke(Befriended<int>()); }
