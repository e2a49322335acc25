//===--- Anatomy.h - The parts of a definition that may vary ----*- C++ -*-===//
// Copies may differ in their assertions and in the names of their locals and
// still do the same. Tokens cannot tell which parts those are, so the AST does.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_EVIDENCE_ANATOMY_H
#define ODRSCAN_ANALYZER_EVIDENCE_ANATOMY_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <vector>

namespace clang {
class NamedDecl;
class Stmt;
} // namespace clang

namespace odrscan {

class PreprocessorLog;

struct Assertion {
  clang::SourceRange Range;
  const clang::Stmt *Code = nullptr; ///< Null for a static_assert.
};

struct Anatomy {
  /// A static_assert, a statement or void expression that begins with a macro
  /// named like an assertion, or a placeholder for one, such as `(void)Name;`.
  std::vector<Assertion> Assertions;
  llvm::DenseSet<clang::SourceLocation> EmptyStatements;
  /// Those that another copy may discard with `if constexpr`.
  std::vector<clang::SourceRange> DeadBranches;
  /// The OpenMP directives that only let the compiler vectorize.
  std::vector<clang::SourceRange> VectorHints;
  /// Where parameters, template parameters, labels and local variables are
  /// named in their declarations.
  llvm::DenseSet<clang::SourceLocation> LocalNames;
  /// Where they are used, with a number that does not depend on their names.
  llvm::DenseMap<clang::SourceLocation, uint32_t> LocalUses;
};

Anatomy anatomyOf(const clang::NamedDecl &Definition, PreprocessorLog &Log);

} // namespace odrscan

#endif
