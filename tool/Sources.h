//===--- Sources.h - The files that a database keeps ------------*- C++ -*-===//
// A report shows source text and obeys comments and settings, on a machine that
// may have no checkout.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_SOURCES_H
#define ODRSCAN_TOOL_SOURCES_H

#include "analyzer/Build.h"
#include "index/Snapshot.h"
#include "report/Finding.h"
#include <set>

namespace odrscan {

/// The settings, the files \p Paths and those that \p Findings point into.
/// Sorted by path.
std::vector<StoredFile> sourcesToKeep(const Build &Input,
                                      llvm::ArrayRef<Finding> Findings,
                                      std::set<std::string> Paths);

} // namespace odrscan

#endif
