//===--- SourceLines.h - The stored sources, by line ------------*- C++ -*-===//
// Lines and columns count as Clang counts them, whatever ends a line.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_VIEW_SOURCELINES_H
#define ODRSCAN_REPORT_VIEW_SOURCELINES_H

#include "index/Snapshot.h"
#include "report/view/View.h"
#include "llvm/ADT/StringMap.h"

namespace odrscan {

class SourceLines {
public:
  explicit SourceLines(const Snapshot &Index) : Index(Index) {}

  /// Nothing if the database does not hold that line.
  std::optional<llvm::StringRef> lineAt(const Place &At);

private:
  const Snapshot &Index;
  llvm::StringMap<std::vector<llvm::StringRef>> Files;
};

/// The line \p Text, which stands at \p At. Of a very long one, the part around
/// the column of \p At.
ShownLine shownLine(const Place &At, llvm::StringRef Text);

} // namespace odrscan

#endif
