//===--- Endings.h - Calls that may never come back -------------*- C++ -*-===//
// An optimizer drops what follows a call if it sees that the callee always
// throws, ends the process or loops for ever, though nothing declares that.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_ENDINGS_H
#define ODRSCAN_ANALYZER_SYMBOLS_ENDINGS_H

#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/DenseMap.h"

namespace odrscan::symbols {

class Endings {
public:
  /// Whether an optimizer may prove that this call does not return.
  bool mayNotReturn(const clang::FunctionDecl &Callee,
                    llvm::ArrayRef<const clang::Expr *> Arguments);

private:
  /// When code fails to come back, from the rarest case on.
  enum class Stops : uint8_t { Never, ForSomeArguments, Always };

  Stops ofFunction(const clang::FunctionDecl &Function);
  Stops ofStatement(const clang::Stmt *S);
  Stops ofExpression(const clang::Expr &E);

  llvm::DenseMap<const clang::FunctionDecl *, Stops> Known;
  unsigned Depth = 0;
};

} // namespace odrscan::symbols

#endif
