// A header sees the macros that GCC would predefine, and the flag is named.
// RUN: %{setup}
// RUN: %{build} 'a.cpp -O2 -std=c++17 -fhardened -fcoroutines' 'b.cpp -O2 -std=c++17'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error type-mismatch Checked | flag -fhardened
// CHECK-NEXT: error type-mismatch Resumable | flag -fcoroutines
// CHECK-NEXT: end

// Clang has static call operators in every standard, and GCC from C++23 on.
// RUN: %{build} 'a.cpp -std=c++23' 'b.cpp -std=c++20'
// RUN: %{findings} | grep error | FileCheck %s --check-prefix=STANDARD --match-full-lines
// STANDARD: error type-mismatch Callable | flag -std=c++23

// These two commands define the same.
// RUN: %{build} 'a.cpp -O2 -std=c++17 -fhardened -fcoroutines' 'b.cpp -O0 -std=c++20'
// RUN: %{findings} | not grep error

//--- shared.h
#include <cstddef>
#ifdef __cpp_impl_coroutine
#include <coroutine>
#endif
struct Checked {
#ifdef _GLIBCXX_ASSERTIONS
  long Size;
#endif
};
struct Resumable {
#ifdef __cpp_impl_coroutine
  std::coroutine_handle<> Handle;
#endif
};
struct Callable {
#ifndef __cpp_static_call_operator
  long State;
#endif
};
struct Imported {
#ifdef __cpp_modules
  long Module;
#endif
};
//--- a.cpp
#include "shared.h"
void a(Checked, Resumable, Callable, Imported) {}
//--- b.cpp
#include "shared.h"
void b(Checked, Resumable, Callable, Imported) {}
