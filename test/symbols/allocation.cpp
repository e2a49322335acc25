// New and delete call the operators that overload resolution chose.
// RUN: %{agrees} -std=c++20
// RUN: %{agrees} -std=c++20 -fno-sized-deallocation -fno-exceptions
#include <new>

struct Arena;
void *operator new(std::size_t, Arena &);
void operator delete(void *, Arena &);
struct Throwing {
  Throwing();
};
struct Quiet {
  Quiet() noexcept;
  static void *operator new(std::size_t);
  static void operator delete(void *);
};
struct alignas(64) Aligned {
  ~Aligned();
};
struct Virtual {
  virtual ~Virtual();
  static void operator delete(void *);
};
struct Destroying {
  ~Destroying();
  void operator delete(Destroying *, std::destroying_delete_t);
};
struct Unknown;

void create(Arena &Pool, void *Place) {
  new (Pool) Throwing;
  new (Place) Throwing;
  new Quiet;
  new (std::nothrow) int[3];
  delete[] new Aligned[2];
}
void release(Virtual *Any, Destroying *Own, Unknown *Opaque) {
  delete Any;
  ::delete Any;
  delete Own;
  delete Opaque;
}
void builtins() {
  __builtin_operator_delete(__builtin_operator_new(8, std::align_val_t(32)),
                            std::align_val_t(32));
}
