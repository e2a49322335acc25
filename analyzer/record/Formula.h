//===--- Formula.h - An expression in a template's signature ----*- C++ -*-===//
// Two such expressions are the same if they have the same words, whatever the
// parameters are called, and if their names stand for the same things.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_FORMULA_H
#define ODRSCAN_ANALYZER_RECORD_FORMULA_H

#include "index/Hash.h"
#include "llvm/ADT/SmallVector.h"

namespace clang {
class ASTContext;
class Expr;
class NamedDecl;
} // namespace clang

namespace odrscan {

struct Formula {
  /// Of its words and signs, with each parameter's position for its name.
  Hash Words = 0;
  /// The project's templates, types and constants that it names, in order.
  llvm::SmallVector<const clang::NamedDecl *> Names;
};

Formula formulaOf(const clang::Expr *E, const clang::ASTContext &Context);

} // namespace odrscan

#endif
