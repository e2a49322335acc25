// Virtual tables go with key functions, and bring thunks, VTTs and type
// information with them.
// RUN: %{agrees} -std=c++20
// RUN: %{agrees} -std=c++20 -fno-rtti -DNO_RTTI
// RUN: %{agrees} -std=c++20 -fvisibility=hidden
namespace std {
class type_info;
}

struct Keyed {
  virtual void key();
  virtual void other() {}
  virtual void gone() = delete;
};
void Keyed::key() {}
struct Foreign {
  virtual ~Foreign();
  virtual Foreign *clone();
};
struct Keyless : Foreign {
  virtual void pure() = 0;
};
struct LateInline {
  virtual void key();
};
inline void LateInline::key() {}

struct Both : Keyed, Foreign {
  ~Both() override;
  Both *clone() override;
};
Both::~Both() {}
struct Inline : Keyed, Foreign {
  Inline *clone() override { return this; }
};
Foreign *make() { return new Inline; }

struct Top {
  virtual void top();
  int Data;
};
struct Left : virtual Top {
  void top() override;
};
struct Right : virtual Top {
  Right() {}
  virtual void right() {}
};
struct Diamond : Left, Right {
  Diamond();
  virtual ~Diamond();
  void top() override;
};
Diamond::Diamond() {}
Diamond::~Diamond() {}
void Diamond::top() {}

struct Away : virtual Top {
  Away();
  virtual void key();
};
Away::Away() {}
struct Side {
  virtual void side();
};
struct Wide : Keyed, Side, Right {
  Wide() {}
  virtual void wide();
};
struct Wider : Wide {
  Wider();
};
Wider::Wider() {}

namespace {
struct Private : Keyless {
  void pure() override {}
};
} // namespace
void local() { Private Object; }

struct Sealed final : Foreign {
  Sealed *clone() override;
  ~Sealed() override;
};
struct Direct {
  virtual void known();
  virtual void unknown();
  virtual void named();
};
void calls(Sealed *Exact, Direct &Any, Direct Copy) {
  Exact->clone();
  delete Exact;
  Any.unknown();
  Any.Direct::named();
  Copy.known();
}
void (Direct::*Slot)() = &Direct::unknown;

struct Constant {
  constexpr Constant() {}
  virtual void key();
};
Constant Object;

#ifndef NO_RTTI
struct Incomplete;
struct Bare {};
struct Hidden : private Bare {};
enum Color { Red };
const std::type_info *Types[] = {&typeid(int),
                                 &typeid(const char *),
                                 &typeid(char **),
                                 &typeid(Hidden),
                                 &typeid(Color),
                                 &typeid(int[2]),
                                 &typeid(void (*)() noexcept),
                                 &typeid(int Bare::*),
                                 &typeid(Incomplete *),
                                 &typeid(volatile int *),
                                 &typeid(_Complex float),
                                 &typeid(Direct *)};
const std::type_info &typeOf(Foreign *Any) { return typeid(*Any); }
Sealed &down(Foreign &Any) { return dynamic_cast<Sealed &>(Any); }
void *whole(Side *Any) { return dynamic_cast<void *>(Any); }
#endif
