//===--- Suppress.h - The findings that a project accepts -------*- C++ -*-===//
// A finding may report several faults, and accepting one must not hide the
// rest. So it is suppressed only if each fault in it is, but for those that
// follow from another. One that is suppressed in part stays, and says so.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_GATE_SUPPRESS_H
#define ODRSCAN_REPORT_GATE_SUPPRESS_H

#include "index/Settings.h"
#include "report/Report.h"
#include <vector>

namespace odrscan {

/// Marks the suppressed ones of \p Findings, which are all that \p Index has.
/// If \p Programs names any, only what lies in them counts. Returns the
/// settings and comments that have no effect.
std::vector<UnusedSetting> suppress(std::vector<Finding> &Findings,
                                    const Settings &Chosen,
                                    const Snapshot &Index,
                                    const Judgment &Judged,
                                    llvm::ArrayRef<std::string> Programs);

/// The parts of \p Whole that a suppression has to cover.
std::vector<const Finding *> originsOf(const Finding &Whole);

/// The file of each variant, unit and cause of \p Whole.
std::vector<llvm::StringRef> filesOf(const Finding &Whole,
                                     llvm::ArrayRef<Unit> Units);

} // namespace odrscan

#endif
