//===--- Diff.h - Where two sequences differ --------------------*- C++ -*-===//
// Tokens, members, lines and the words of a command are all compared as hashes,
// so one algorithm serves them.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_DIFF_H
#define ODRSCAN_REPORT_COMPARE_DIFF_H

#include "index/Hash.h"
#include "llvm/ADT/ArrayRef.h"
#include <array>
#include <vector>

namespace odrscan {

/// A stretch of each sequence that the other lacks. One may be empty.
struct Hunk {
  std::array<size_t, 2> Begin{};
  std::array<size_t, 2> End{};
};

/// The fewest differences, in order. Where finding them would take too long,
/// all between the common beginning and the common end is one hunk.
std::vector<Hunk> diff(llvm::ArrayRef<Hash> A, llvm::ArrayRef<Hash> B);

} // namespace odrscan

#endif
