//===--- Patterns.h - Names and paths as people type them -------*- C++ -*-===//
// The settings and the command line select by the same patterns, and answer a
// misspelling in the same way.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_PATTERNS_H
#define ODRSCAN_INDEX_PATTERNS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace odrscan {

/// Whether \p Path, as Root::relative gives it, is or lies in one of
/// \p Patterns. They have the shell's wildcards, and '*' crosses folders. Only
/// an absolute pattern matches a path outside the root.
bool liesUnder(llvm::StringRef Path, llvm::ArrayRef<std::string> Patterns);

/// "did you mean 'reason'?", or else "expected 'path' or 'reason'".
std::string suggestionFor(llvm::StringRef Word,
                          llvm::ArrayRef<llvm::StringRef> Choices);

} // namespace odrscan

#endif
