//===--- ToolchainCalls.h - Calls back into the project ---------*- C++ -*-===//
// What the toolchain's templates do is their vendor's business, but for the
// project's functions that their operators and unqualified calls find.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_TOOLCHAINCALLS_H
#define ODRSCAN_ANALYZER_RECORD_TOOLCHAINCALLS_H

#include "analyzer/record/Fact.h"
#include "analyzer/record/Files.h"
#include "analyzer/record/Identity.h"
#include <optional>
#include <vector>

namespace odrscan {

/// The hash of the set of the project's functions that \p Instance calls so.
/// Nothing if it has no call that could find one. If \p Facts is given, it
/// receives the calls.
std::optional<Hash> hashToolchainCalls(const clang::NamedDecl *Instance,
                                       Files &Sources, Identity &Names,
                                       std::vector<Fact> *Facts = nullptr);

} // namespace odrscan

#endif
