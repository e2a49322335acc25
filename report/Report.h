//===--- Report.h - All that a format lays out ------------------*- C++ -*-===//
// A report holds the findings, and beside them what the scan could not see, so
// that no format can show the one without the other.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_REPORT_H
#define ODRSCAN_REPORT_REPORT_H

#include "index/Snapshot.h"
#include "report/Finding.h"
#include "report/link/LinkModel.h"
#include "llvm/ADT/ArrayRef.h"
#include <vector>

namespace odrscan {

struct Report {
  llvm::ArrayRef<Unit> Units; ///< The snapshot's.
  /// The most severe first, and then by place. No two have the same ID.
  std::vector<Finding> Findings;
  std::vector<Gap> Gaps;
  /// Whether programs were inferred, for lack of link commands.
  bool Inferred = false;

  size_t count(Severity Level) const;
  size_t count(UnitState State) const;
};

/// What every rule finds, in no order and without IDs.
std::vector<Finding> applyRules(const Snapshot &Index, const LinkModel &Links);

/// \p Findings are those of applyRules. The result refers to \p Index.
Report makeReport(const Snapshot &Index, const LinkModel &Links,
                  std::vector<Finding> Findings);

} // namespace odrscan

#endif
