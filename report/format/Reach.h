//===--- Reach.h - Causes, ranked -------------------------------*- C++ -*-===//
// A long report often has few causes. The one that reaches furthest is the one
// to repair first.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_FORMAT_REACH_H
#define ODRSCAN_REPORT_FORMAT_REACH_H

#include "report/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include <string>
#include <vector>

namespace odrscan {

/// A line for each cause of \p Findings. Those of the most entities come first,
/// and then those in the most programs.
std::vector<std::string> rankCauses(llvm::ArrayRef<const Finding *> Findings);

} // namespace odrscan

#endif
