//===--- Hints.h - Conditions without their hints ---------------*- C++ -*-===//
// A macro such as LIKELY(x) is __builtin_expect(!!(x), 1) in one unit and (x)
// in another. Where only the truth of x counts, all that is wrapped around it
// guides the optimizer at most, as [[likely]] does.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_EVIDENCE_HINTS_H
#define ODRSCAN_ANALYZER_EVIDENCE_HINTS_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class NamedDecl;
} // namespace clang

namespace odrscan {

/// Those of \p Tokens, which are \p Definition's, that only wrap a condition.
/// One pair of parentheses is spared where the operator outside needs it.
llvm::DenseSet<clang::SourceLocation>
findHints(const clang::NamedDecl &Definition,
          llvm::ArrayRef<clang::SourceLocation> Tokens);

} // namespace odrscan

#endif
