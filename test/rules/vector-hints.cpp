// A directive that only lets the compiler vectorize is a note. One that starts
// threads in one copy is an error.
// RUN: %{setup}
// RUN: %{build} 'left.cpp -fopenmp-simd' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines --check-prefix=SIMD
// SIMD: begin
// SIMD-NEXT: note definition-mismatch {{.*}} | flag -fopenmp-simd
// SIMD-NEXT: end

// RUN: %{build} 'left.cpp -fopenmp' 'right.cpp'
// RUN: %{findings} | FileCheck %s --match-full-lines --check-prefix=THREADS
// THREADS: begin
// THREADS-NEXT: error definition-mismatch spread(int *) | flag -fopenmp
// THREADS-NEXT: note definition-mismatch {{.*}} | flag -fopenmp
// THREADS-NEXT: end

// A clause that changes the result is no hint.
// RUN: %{build} 'left.cpp -fopenmp-simd -DCLAUSES' 'right.cpp -DCLAUSES'
// RUN: %{findings} | grep '^error definition-mismatch last(int) | affected: total(const float \*) |'

// RUN: %{build} 'left.cpp -fopenmp-simd' 'right.cpp -fopenmp-simd'
// RUN: odrscan check | grep '^no findings'

//--- shared.h
constexpr int Width = 8;
struct Row {
  int Size = 4;
  char Cells[4] = {};
  int sum() const {
    int Total = 0;
#pragma omp simd reduction(+ : Total) simdlen(Width)
    for (int I = 0; I < Size; ++I)
      Total += Cells[I];
    return Total;
  }
};
#define VECTORIZE _Pragma("omp simd")
template <class T> int clear(T *Cells) {
  VECTORIZE
  for (int I = 0; I < Width; ++I)
    Cells[I] = 0;
  return 0;
}
inline int spread(int *Cells) {
#pragma omp parallel for
  for (int I = 0; I < 4; ++I)
    Cells[I] = I;
  return 0;
}
#ifdef CLAUSES
inline int last(int Count) {
  int Seen = -1;
#pragma omp simd private(Seen)
  for (int I = 0; I < Count; ++I)
    Seen = I;
  return Seen;
}
inline float total(const float *Cells) {
  float Total = 0;
#pragma omp simd reduction(+ : Total)
  for (int I = 0; I < Width; ++I)
    Total += Cells[I];
  return Total;
}
[[gnu::used]] static float use(float *Cells) { return last(3) + total(Cells); }
#endif
//--- left.cpp
#include "shared.h"
int left(int *Cells) { return Row().sum() + clear(Cells) + spread(Cells); }
//--- right.cpp
#include "shared.h"
int right(int *Cells) { return Row().sum() + clear(Cells) + spread(Cells); }
