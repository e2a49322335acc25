//===--- Update.h - Bring a database up to date with its build --*- C++ -*-===//
// A scan redoes only what has changed: it parses the units whose stored parses
// no longer hold, and applies the rules only if they would see anything new.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_UPDATE_H
#define ODRSCAN_TOOL_UPDATE_H

#include "tool/Analysis.h"

namespace odrscan {

/// Scans the builds that \p Chosen names and, unless it is for a dump, stores
/// the result.
llvm::Expected<std::unique_ptr<Analysis>> analyzeBuild(const Options &Chosen,
                                                       Console &Log);

} // namespace odrscan

#endif
