//===--- Searcher.h - Tell the checks of a lookup ---------------*- C++ -*-===//
// The NameReader finds the names, calls and conversions in a declaration. This
// is what each of them means to the checks.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_SEARCHER_H
#define ODRSCAN_ANALYZER_ENGINE_SEARCHER_H

#include "analyzer/engine/NameReader.h"

namespace odrscan::engine {

class Searcher {
protected:
  Searcher(const Checks &To, const clang::Decl *Root, bool InInstance)
      : To(To), Names(To.Names), Root(Root), InInstance(InInstance),
        Scope(namespaceOf(Root->getDeclContext())) {}

  PieceID pieceAt(clang::SourceLocation At) const;
  /// It has the call's arguments if \p E is the callee.
  Lookup lookupOf(clang::DeclarationName Name, clang::SourceLocation At,
                  clang::NestedNameSpecifier Qualifier,
                  const clang::Expr *E) const;
  void lookUp(Lookup Search);
  void calledByTemplate(llvm::StringRef Name);

  void search(const clang::NamedDecl *Found, clang::SourceLocation At,
              clang::NestedNameSpecifier Qualifier,
              const clang::Expr *E = nullptr);
  bool searchTemplate(clang::TemplateName Name, clang::SourceLocation At);
  void searchGuides(clang::TemplateDecl *Template, clang::SourceLocation At);
  /// For the functions that could beat what an operator has resolved to.
  void searchOperator(clang::OverloadedOperatorKind Kind,
                      clang::SourceLocation At,
                      llvm::ArrayRef<const clang::Expr *> Operands);

  /// Sema makes some instances at once, and reports only their first use.
  void useValue(const clang::ValueDecl *D, clang::SourceLocation At);
  void needComplete(clang::QualType T, clang::SourceLocation At);
  void testComplete(clang::QualType T, clang::SourceLocation At);

  const Checks &To;
  NameCheck &Names;
  const clang::Decl *Root;
  bool InInstance;
  /// Outside a function's body, where a template may fail without an error.
  bool Probing = true;
  /// Of the last call that was met.
  const clang::Expr *Callee = nullptr;
  llvm::ArrayRef<const clang::Expr *> CallArguments;
  size_t Parameters = 0;

private:
  void searchAsUsing(const clang::UsingShadowDecl *Shadow,
                     clang::SourceLocation At, const clang::Expr *E);

  const clang::DeclContext *Scope;
};

} // namespace odrscan::engine

#endif
