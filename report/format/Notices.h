//===--- Notices.h - What a report says besides its findings ----*- C++ -*-===//
// A CI system shows only what it is given as an item. So each failed unit, each
// exclusion and each idle setting becomes one, in the same words as in the
// text.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_FORMAT_NOTICES_H
#define ODRSCAN_REPORT_FORMAT_NOTICES_H

#include "report/Report.h"
#include <string>
#include <vector>

namespace odrscan {

/// The kind of the notices that make a scan incomplete.
constexpr llvm::StringLiteral IncompleteScan = "incomplete-scan";

struct Notice {
  llvm::StringRef Kind;
  Severity Level = Severity::Note;
  Place At; ///< Has a file, and a line.
  std::string Text;
  std::string ID; ///< 16 hex digits that no other notice has.
};

/// The most severe first. Units that lack one file, or that are skipped for one
/// reason, share a notice.
std::vector<Notice> noticesOf(const Report &Result);

/// For each missing file, the units that lack it and the first one's reason.
std::vector<std::string> describeMissing(const Report &Result);

/// For a report that has commands to generate them.
std::string howToGenerate(const Report &Result);

/// The last line of the text.
std::string summaryOf(const Report &Result);

/// \p Found as one item, at its first place below the root, since a CI system
/// can show no other. A suppressed one is a note: GitHub and GitLab know no
/// other way to keep it from blocking a merge.
Notice noticeOf(const Finding &Found, llvm::ArrayRef<Unit> Units);

} // namespace odrscan

#endif
