//===--- ArgumentLookups.h - Watch lookups by argument ----------*- C++ -*-===//
// The AST shows what argument-dependent lookup chose, but not where it found
// nothing, nor what a failed substitution tried. Sema has no callback for that,
// so the linker's --wrap routes Sema's calls of the lookup through here.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_ARGUMENTLOOKUPS_H
#define ODRSCAN_ANALYZER_ENGINE_ARGUMENTLOOKUPS_H

#include "clang/Sema/Lookup.h"
#include <functional>

namespace odrscan::engine {

/// It may remove candidates from the result.
using LookupWatcher = std::function<void(
    clang::DeclarationName, llvm::ArrayRef<clang::Expr *>, clang::ADLResult &)>;

/// Calls \p Watcher after each argument-dependent lookup in this process.
void watchArgumentLookups(LookupWatcher Watcher);

} // namespace odrscan::engine

#endif
