//===--- Update.h - Bring a database up to date with its build --*- C++ -*-===//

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
