//===--- ExtraCheck.h - Did an extra header go unused? ----------*- C++ -*-===//
// The fourth sharing check. Units include the standard library in so many
// combinations that a plan gives them all the popular headers at once. A header
// that a unit gets without including it is an extra, and must leave no trace:
//
//  - no name is bound to a declaration that only extras have;
//  - no class that the unit only declares is completed by an extra;
//  - no symbol is declared or defined by extras alone;
//  - argument-dependent lookup finds nothing there that could take the call.
//
// The other checks cover its macros, and most names, since the unit's own order
// never reaches it. What the toolchain's own text needs does not count.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_EXTRACHECK_H
#define ODRSCAN_ANALYZER_ENGINE_EXTRACHECK_H

#include "analyzer/engine/OwnOrder.h"
#include "clang/Sema/Lookup.h"
#include "llvm/ADT/MapVector.h"

namespace odrscan::engine {

class ExtraCheck {
public:
  ExtraCheck(clang::Sema &Semantics, Files &Sources)
      : Semantics(Semantics), Sources(Sources) {}

  /// To be called before the first header that some unit does not include.
  void start() { Active = true; }
  /// Whether there may be extras, or, after focusOn(), are.
  bool isActive() const { return Active; }
  /// Says whether what Sema does from now on is for the toolchain's own text.
  void setInToolchain(bool Value) { InToolchain = Value; }
  /// Marks the files that \p Unit lacks as extras.
  void focusOn(const OwnOrder &Unit);

  /// Some declaration of \p D is needed, unless it is null.
  void named(const clang::NamedDecl *D);
  /// The text \p At is needed, on account of \p D.
  void needText(const clang::NamedDecl *D, clang::SourceLocation At);
  /// Sema has needed the definition of \p Tag.
  void completed(const clang::TagDecl *Tag);
  /// The unit's code emits \p D or refers to it.
  void linked(const clang::NamedDecl *D);
  /// Once the extras are known, it takes theirs out of \p Found.
  void searched(clang::DeclarationName Name,
                llvm::ArrayRef<clang::Expr *> Arguments,
                clang::ADLResult &Found);

  /// Does ahead of a fork what check() would do in each child.
  void digest();
  void check(OwnOrder &Order);

private:
  bool isOnlyInExtras(const clang::NamedDecl *D);

  clang::Sema &Semantics;
  Files &Sources;
  bool Active = false;
  bool Focused = false;
  bool InToolchain = false;
  /// The files that are needed, each with a declaration that shows why.
  llvm::MapVector<const SourceFile *, const clang::NamedDecl *> Texts;
  /// Those of which any declaration would do.
  std::vector<const clang::NamedDecl *> Names;
  /// Those that had to be complete, since the last digest().
  std::vector<const clang::TagDecl *> Classes;
  /// Of those, the ones whose class or template is declared apart from the file
  /// that defines them.
  llvm::MapVector<std::pair<const clang::NamedDecl *, const SourceFile *>,
                  const clang::TagDecl *>
      Completed;
  llvm::DenseSet<const clang::Decl *> SeenNames;
  llvm::DenseSet<const clang::Decl *> SeenClasses;
  llvm::DenseMap<const clang::Decl *, bool> OnlyInExtras;
};

} // namespace odrscan::engine

#endif
