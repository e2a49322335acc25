//===--- Columns.h - Source lines, side by side -----------------*- C++ -*-===//
// A difference is easiest to see with both sides on one row. A line that is too
// wide for its column is cut around its mark.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_FORMAT_COLUMNS_H
#define ODRSCAN_REPORT_FORMAT_COLUMNS_H

#include "report/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"
#include <string>
#include <vector>

namespace odrscan {

/// Rows of printable text.
using Column = std::vector<std::string>;

/// The rows that show \p Excerpts with their marks and labels, less their
/// common indentation. \p Numbered puts each line's number before it.
Column showExcerpts(llvm::ArrayRef<Excerpt> Excerpts, bool Numbered);

/// Writes \p Columns in pairs, or one below the other if they are too wide.
void writeColumns(llvm::ArrayRef<Column> Columns, llvm::raw_ostream &Out);

} // namespace odrscan

#endif
