//===--- Analysis.h - What every command works on ---------------*- C++ -*-===//
// A scan makes an analysis and stores it, and the other commands read it back.
// Most need only its judgment, and so never load the results of the parses.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_ANALYSIS_H
#define ODRSCAN_TOOL_ANALYSIS_H

#include "index/Snapshot.h"
#include "report/Judgment.h"
#include "report/link/LinkModel.h"
#include "tool/Console.h"
#include "tool/Options.h"
#include <memory>

namespace odrscan {

/// It stays in place, since its parts refer to each other.
struct Analysis {
  Snapshot Index; ///< Whole only if the command showsRecords().
  std::unique_ptr<LinkModel> Links; ///< Set if it does, but for a dump.
  Judgment Judged;                  ///< Empty for a dump or a shard.
};

/// Whether the output goes beyond the findings.
bool showsRecords(const Options &Chosen);

/// The reason of a unit that a scan with --program skipped. Databases hold it.
constexpr llvm::StringLiteral LeftOut = "--program leaves it out";

llvm::Expected<std::unique_ptr<Analysis>> analyzeDatabase(const Options &Chosen,
                                                          Console &Log);

} // namespace odrscan

#endif
