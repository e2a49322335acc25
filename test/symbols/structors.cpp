// Constructors and destructors come in variants, of which an inline one keeps
// only those that differ.
// RUN: %{agrees} -std=c++20
// RUN: %{agrees} -std=c++14 -fno-exceptions -fvisibility-inlines-hidden
struct Plain {
  Plain();
  Plain(int);
  ~Plain();
};
Plain::Plain() : Plain(1) {}
Plain::~Plain() {}

struct Part {
  Part();
  Part(const Part &);
  Part &operator=(const Part &);
  ~Part();
};
struct Implicit {
  Part Parts[2];
  int Count;
};
void copies(Implicit &From) {
  Implicit To(From);
  To = From;
}

struct Abstract {
  Abstract();
  virtual ~Abstract();
  virtual void run() = 0;
};
Abstract::Abstract() {}
Abstract::~Abstract() {}

struct Root {
  Root();
  ~Root();
};
struct Shared : virtual Root {
  Shared() {}
  ~Shared() {}
};
struct Leaf : Shared {
  Leaf() {}
  Leaf(int) : Leaf() {}
};
void leaves() { Leaf One(1); }

struct Parent {
  Parent(long);
  Parent(const char *, ...);
  Parent(Part, int);
};
struct Heir : Parent {
  using Parent::Parent;
  Plain Member;
};
void heirs() { Heir A(1L), B("", 1), C(Part(), 2); }

struct Unbuilt {
  Unbuilt();
  ~Unbuilt();
};
union Either {
  Either() {}
  ~Either() {}
  Unbuilt Member;
};
struct Tagged {
  Tagged() {}
  ~Tagged() {}
  union {
    Unbuilt Member;
  };
};
void unions() {
  Either A;
  Tagged B;
}

// Only an exception from a later initializer destroys an earlier member.
struct First {
  First() noexcept;
  ~First();
};
struct Last {
  Last();
  ~Last();
};
struct Pair {
  Pair();
  ~Pair();
  First A;
  Last B;
};
Pair::Pair() {}

struct Called {
  ~Called();
};
template <typename T> void destroy(T *Object) { Object->~T(); }
void destroys(Called *Object, int *Number) {
  destroy(Object);
  destroy(Number);
}

struct Defaulted {
  Defaulted();
  int Value = initial();
  static int initial();
};
Defaulted::Defaulted() = default;

struct [[clang::trivial_abi]] Passed {
  Passed(int);
  ~Passed();
  int Value;
};
void take(Passed);
void passes() { take(1); }
