//===--- Rows.h - Two sequences, side by side -------------------*- C++ -*-===//
// The terminal and the page must line up two variants alike, so the rows are
// chosen before either draws them.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_VIEW_ROWS_H
#define ODRSCAN_REPORT_VIEW_ROWS_H

#include "report/view/View.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {

/// Puts equal items in one row, and pairs off the others between them.
std::vector<Row> rowsOf(llvm::ArrayRef<Hash> A, llvm::ArrayRef<Hash> B);

template <typename T>
std::vector<Row> rowsOf(const std::vector<T> &A, const std::vector<T> &B,
                        auto HashOf) {
  return rowsOf(llvm::to_vector(llvm::map_range(A, HashOf)),
                llvm::to_vector(llvm::map_range(B, HashOf)));
}

} // namespace odrscan

#endif
