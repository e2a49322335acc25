//===--- Aliases.h - Local names for a static variable ----------*- C++ -*-===//
// Whoever takes a variable's address may change it. But a lookup in a table
// often keeps that address in a local pointer through which it only reads.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_ALIASES_H
#define ODRSCAN_ANALYZER_SYMBOLS_ALIASES_H

#include "clang/AST/Decl.h"
#include "clang/AST/Expr.h"
#include "clang/AST/ParentMap.h"
#include "llvm/ADT/DenseMap.h"
#include <optional>

namespace odrscan::symbols {

/// Answers for the locals of one function.
class Aliases {
public:
  /// Whether \p Value leads into a static variable, and \p Local is a pointer
  /// or reference that neither changes what it refers to nor passes it on.
  bool onlyViews(const clang::ValueDecl &Local, const clang::Expr &Value);

private:
  void visit(const clang::Stmt *S);
  bool readsObject(const clang::Stmt &Object) const;
  bool readsThrough(const clang::Stmt &Pointer) const;
  bool isHarmless(const clang::DeclRefExpr &Name) const;

  std::optional<clang::ParentMap> Parents; ///< Made on first use.
  llvm::DenseMap<const clang::ValueDecl *, bool> Harmless;
};

} // namespace odrscan::symbols

#endif
