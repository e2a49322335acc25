// A macro that the compiler defines is traced to the word of the command.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -std=c++17 -fsanitize=thread -O1' 'right.cpp -std=c++20 -fno-exceptions -fPIC'
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error definition-mismatch raced() | flag -fsanitize=thread
// CHECK-NEXT: error definition-mismatch standard() | flag -std=c++20
// CHECK-NEXT: error definition-mismatch unwinds() | flag -fno-exceptions
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -std=c++17 -fsanitize=thread -O1' 'right.cpp -std=c++17 -fsanitize=thread -O1'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#ifdef __EXCEPTIONS
inline int unwinds() { return 1; }
#else
inline int unwinds() { return 0; }
#endif
#if __has_feature(thread_sanitizer)
inline int raced() { return 1; }
#else
inline int raced() { return 0; }
#endif
inline long standard() { return __cplusplus; }
//--- left.cpp
#include "shared.h"
long left() { return unwinds() + raced() + standard(); }
//--- right.cpp
#include "shared.h"
long right() { return unwinds() + raced() + standard(); }
