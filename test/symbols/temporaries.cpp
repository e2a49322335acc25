// A temporary is destroyed by the code that makes it, unless it is built in the
// place of another object.
// RUN: %{agrees} -std=c++20
// RUN: %{agrees} -std=c++11
// RUN: %{agrees} -std=c++11 -fno-elide-constructors
// RUN: %{agrees} -std=c++20 -fno-exceptions
#include <initializer_list>

template <int> struct Value {
  Value();
  Value(int);
  Value(const Value &);
  ~Value();
  int Field;
};
template <int N> Value<N> make();
void sink(Value<0>);
void list(std::initializer_list<Value<9>>);
void defaulted(Value<10> = 1);
void mayThrow();

void argument() { sink(make<0>()); }
Value<1> returned() { return make<1>(); }
Value<2> chosen(bool Which) { return Which ? make<2>() : Value<2>(1); }
Value<3> named() {
  Value<3> Result;
  return Result;
}
Value<4> copied(bool Which) {
  Value<4> A, B;
  if (Which)
    return A;
  return B;
}
void discarded() { make<5>(); }
int extended() {
  const int &Field = make<6>().Field;
  return Field;
}
struct Pair {
  Value<7> First;
  Value<8> Second;
};
Pair aggregate() { return {1, 2}; }
void lists() {
  list({1, 2});
  defaulted();
}
Value<11> *allocated() { return new Value<11>(make<11>()); }
Value<12> *array(int Count) { return new Value<12>[Count]; }
void captured(Value<13> &From) {
  [From] {}();
}

[[noreturn]] void stop() noexcept;
void neverLeft() {
  Value<14> Held;
  stop();
}
void endless() {
  Value<15> Held;
  for (;;) {
  }
}
void thrownThrough() {
  Value<16> Held;
  for (;;)
    mayThrow();
}
void jumpedOut() {
  for (;;) {
    Value<17> Held;
    break;
  }
}

struct Empty {};
extern Empty Tag;
void tagged(Empty);
void empty() { tagged(Tag); }
