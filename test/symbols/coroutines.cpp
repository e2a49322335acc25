// A coroutine calls its promise, its awaiters and the allocator.
// RUN: %{agrees} -std=c++20
// RUN: %{agrees} -std=c++20 -fno-exceptions
#include <coroutine>

struct Awaiter {
  ~Awaiter();
  bool await_ready();
  void await_suspend(std::coroutine_handle<>);
  int await_resume();
};
struct Task {
  struct promise_type {
    promise_type();
    ~promise_type();
    Task get_return_object();
    std::suspend_never initial_suspend();
    std::suspend_always final_suspend() noexcept;
    Awaiter yield_value(int);
    void return_void();
    void unhandled_exception();
  };
};
struct Moved {
  Moved(Moved &&);
  ~Moved();
};
Awaiter wait();

Task run(Moved) { co_yield co_await wait(); }
struct Held {
  ~Held();
};
Task endless() {
  Held Local;
  for (;;)
    co_await std::suspend_always();
}
inline Task shared() { co_return; }
Task calls() { return shared(); }
