#include "report/compare/Diff.h"
#include <algorithm>

namespace odrscan {
namespace {

constexpr size_t LargestTable = size_t{1} << 24;

/// The length of the longest common subsequence of each pair of tails.
class TailTable {
public:
  TailTable(llvm::ArrayRef<Hash> A, llvm::ArrayRef<Hash> B)
      : Width(B.size() + 1), Cells((A.size() + 1) * Width) {
    for (size_t I = A.size(); I-- > 0;)
      for (size_t J = B.size(); J-- > 0;)
        Cells[(I * Width) + J] = A[I] == B[J]
                                     ? at(I + 1, J + 1) + 1
                                     : std::max(at(I + 1, J), at(I, J + 1));
  }

  uint16_t at(size_t I, size_t J) const { return Cells[(I * Width) + J]; }

private:
  size_t Width;
  std::vector<uint16_t> Cells;
};

} // namespace

std::vector<Hunk> diff(llvm::ArrayRef<Hash> A, llvm::ArrayRef<Hash> B) {
  const size_t Start = std::ranges::mismatch(A, B).in1 - A.begin();
  A = A.drop_front(Start);
  B = B.drop_front(Start);
  while (!A.empty() && !B.empty() && A.back() == B.back()) {
    A = A.drop_back();
    B = B.drop_back();
  }
  if (A.size() * B.size() > LargestTable)
    return {{{Start, Start}, {Start + A.size(), Start + B.size()}}};

  const TailTable Common(A, B);
  std::vector<Hunk> Hunks;
  for (size_t I = 0, J = 0; I < A.size() || J < B.size();) {
    if (I < A.size() && J < B.size() && A[I] == B[J]) {
      ++I;
      ++J;
      continue;
    }
    const std::array Here = {Start + I, Start + J};
    if (Hunks.empty() || Hunks.back().End != Here)
      Hunks.push_back({Here, Here});
    if (J == B.size() ||
        (I < A.size() && Common.at(I + 1, J) >= Common.at(I, J + 1)))
      ++I;
    else
      ++J;
    Hunks.back().End = {Start + I, Start + J};
  }
  return Hunks;
}

} // namespace odrscan
