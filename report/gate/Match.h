//===--- Match.h - What is new since a baseline -----------------*- C++ -*-===//
// Findings fold and part as the code changes, so they are not paired. Each
// entity of a finding is looked up among all that the baseline has, and the
// finding is known unless one of them is absent, has gained a variant or is
// more severe.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_GATE_MATCH_H
#define ODRSCAN_REPORT_GATE_MATCH_H

#include "report/Judgment.h"
#include "report/gate/Baseline.h"
#include <vector>

namespace odrscan {

/// Marks the known ones of \p Findings, which are all that \p Index has. Gives
/// the new ones their reason and their lead. If \p Programs names any, what is
/// new in other programs alone does not count.
BaselineOutcome matchBaseline(std::vector<Finding> &Findings,
                              const Baseline &Old, const Snapshot &Index,
                              const Judgment &Judged,
                              llvm::ArrayRef<std::string> Programs);

} // namespace odrscan

#endif
