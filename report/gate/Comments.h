//===--- Comments.h - Suppressions in the source ----------------*- C++ -*-===//
// A comment suppresses the definition on its own line, or else the next one:
//   // odrscan-suppress(split-state): each module counts for itself
// A report has a file's text but no syntax tree, so the definition's head is
// taken to end with the first line that opens a body or ends a declaration.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_GATE_COMMENTS_H
#define ODRSCAN_REPORT_GATE_COMMENTS_H

#include "index/Place.h"
#include "index/Rule.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace odrscan {

struct SuppressingComment {
  Place At;
  /// The lines on which the definition's name may stand.
  uint32_t FirstLine = 0;
  uint32_t LastLine = 0;
  std::vector<Rule> Rules; ///< Empty for every rule.
  std::string Reason;
  std::string Mistake; ///< If it is set, the comment suppresses nothing.
};

/// Those in \p Text, which is of the file \p Path.
std::vector<SuppressingComment> findComments(llvm::StringRef Path,
                                             llvm::StringRef Text);

} // namespace odrscan

#endif
