//===--- Update.h - Bring a database up to date with its build --*- C++ -*-===//
// Every command works on an analysis, which either a scan makes and stores, or
// a database holds.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_UPDATE_H
#define ODRSCAN_TOOL_UPDATE_H

#include "index/Snapshot.h"
#include "report/Finding.h"
#include "report/link/LinkModel.h"
#include "tool/Console.h"
#include "tool/Options.h"
#include <memory>
#include <vector>

namespace odrscan {

/// It stays in place, since its parts refer to each other.
struct Analysis {
  Snapshot Index;
  std::unique_ptr<LinkModel> Links; ///< Null for a dump.
  std::vector<Finding> Findings;    ///< As applyRules gives them.
};

/// Scans the builds that \p Chosen names and, unless it is for a dump, stores
/// the result.
llvm::Expected<std::unique_ptr<Analysis>> analyzeBuild(const Options &Chosen,
                                                       Console &Log);

llvm::Expected<std::unique_ptr<Analysis>> analyzeDatabase(const Options &Chosen,
                                                          Console &Log);

} // namespace odrscan

#endif
