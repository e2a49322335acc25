// A library's mode counts where it changes an object that copies share: a static
// variable or a result. A local is each copy's own.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -D_GLIBCXX_DEBUG' right.cpp
// RUN: %{findings} | FileCheck %s --match-full-lines
// CHECK: begin
// CHECK-NEXT: error meaning-mismatch Ports | affected: primes(); seen() | macro _GLIBCXX_DEBUG
// CHECK-NEXT: end

// RUN: %{build} 'left.cpp -D_GLIBCXX_DEBUG' 'right.cpp -D_GLIBCXX_DEBUG'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
#include <vector>
inline std::vector<int> Ports;
inline std::vector<int> primes() { return {2, 3}; }
inline int seen() { static std::vector<int> All; return All.size(); }
inline int scratch() { std::vector<int> Own(2); return Own.size(); }
//--- left.cpp
#include "shared.h"
int left() { return Ports.size() + primes().size() + seen() + scratch(); }
//--- right.cpp
#include "shared.h"
int right() { return Ports.size() + primes().size() + seen() + scratch(); }
