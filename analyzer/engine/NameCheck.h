//===--- NameCheck.h - Would each name mean the same? -----------*- C++ -*-===//
// The second sharing check. A piece that is read out of order may bind a name
// to a declaration that it should not see yet, or miss one that it should. So:
//
//  - what a name binds to must come before it in the unit's own order too;
//  - a later declaration that it could have found must stay later.
//
// The pairs are collected once, in the process that parsed the text, and each
// unit then only compares positions.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_NAMECHECK_H
#define ODRSCAN_ANALYZER_ENGINE_NAMECHECK_H

#include "analyzer/engine/Overloads.h"
#include "analyzer/engine/OwnOrder.h"
#include "clang/AST/DeclCXX.h"

namespace clang {
class OverloadExpr;
} // namespace clang

namespace odrscan::engine {

/// A search for a name among the declarations at namespace scope.
struct Lookup {
  PieceID Where = 0;
  clang::DeclarationName Name;
  /// The namespace that it starts in, or that qualifies it.
  const clang::DeclContext *Scope = nullptr;
  bool Qualified = false;
  /// Whether an instantiation repeats the argument-dependent part of it.
  bool InTemplate = false;
  /// Whether it is only that repetition.
  bool ByArgumentsOnly = false;
  /// Null for a built-in operator, or if a template has left the choice open.
  const clang::NamedDecl *Found = nullptr;
  /// Whether it is a "class X" that would have declared what it found.
  bool Elaborated = false;
  /// For a call.
  std::optional<llvm::SmallVector<CallArgument, 2>> Arguments;
};

class NameCheck {
public:
  explicit NameCheck(const Trace &Read) : Read(Read) {}

  /// From now on, pairs that \p Unit keeps in order need not be collected.
  void focusOn(const OwnOrder &Unit) { Focus = &Unit; }

  /// \p D is at namespace scope, and may be the first declaration of its entity
  /// in a unit's own order.
  void declared(const clang::NamedDecl *D, PieceID Where);
  void declaredUsing(const clang::UsingDirectiveDecl *Using, PieceID Where);
  void lookedUp(Lookup Search);

  /// \p User needs any declaration of \p D.
  void bound(const clang::NamedDecl *D, PieceID User) {
    bind({.User = User, .Decl = D});
  }
  /// \p Search needs \p Candidate if a template's call comes to suit it.
  void mayBind(const clang::NamedDecl *Candidate, const Lookup &Search);
  /// A "class X" in \p Where names \p Class, and would declare it otherwise.
  void mentioned(const clang::NamedDecl *Class, PieceID Where);
  /// \p User needs any of the candidates of \p Set.
  void boundAny(const clang::OverloadExpr *Set, PieceID User);
  /// \p User needs the text of \p D that stands \p At.
  void needs(const clang::NamedDecl *D, clang::SourceLocation At, PieceID User);
  /// What \p User means depends on whether \p D is defined yet.
  void testedDefinition(const clang::NamedDecl *D, PieceID User);

  /// The declaration of \p D in \p Where says more than another one of it.
  void amended(const clang::NamedDecl *D, PieceID Where);
  /// \p A and \p B must keep their order, on account of \p Subject.
  void tie(PieceID A, PieceID B, const clang::NamedDecl *Subject);

  void check(OwnOrder &Order) const;

private:
  struct Declaration {
    const clang::NamedDecl *Decl;
    PieceID Where;
  };
  struct Binding {
    PieceID User;
    PieceID Provider = 0;
    const clang::NamedDecl *Decl;
    const clang::OverloadExpr *Set = nullptr;
    enum : uint8_t {
      Certain,
      Possible, ///< Only if a call comes to suit it.
      Hiding,   ///< The same, or if it hides a namesake.
      Elaborated,
    } Kind = Certain;
  };
  struct Directive {
    const clang::DeclContext *Target;
    const clang::DeclContext *From;
    PieceID Where;
    bool InFunction;
  };

  void bind(Binding Use);
  /// Whether \p User was read after an earlier declaration of \p D.
  bool wasVisible(const clang::NamedDecl *D, PieceID User) const;
  void match(const Lookup &Search, const Declaration &Later);
  /// The using-directives that lead to \p Namespace, in any number of steps.
  llvm::SmallVector<const Directive *>
  waysTo(const Lookup &Search, const clang::DeclContext *Namespace) const;
  bool reaches(const Lookup &Search, const clang::DeclContext *Namespace) const;
  void boundThroughUsing(const Lookup &Search);

  /// Whether \p D needs an argument of a class that the unit never defines.
  bool takesLackedClass(const clang::NamedDecl *D, const OwnOrder &Order) const;
  bool isHarmless(const Binding &Use, const OwnOrder &Order) const;
  bool isDeclared(const clang::NamedDecl *D, PieceID User,
                  const OwnOrder &Order) const;
  bool isVisible(const clang::NamedDecl *D, PieceID User,
                 const OwnOrder &Order) const;

  const Trace &Read;
  const OwnOrder *Focus = nullptr;
  llvm::DenseMap<clang::DeclarationName, llvm::SmallVector<Declaration, 1>>
      Declarations;
  llvm::DenseMap<clang::DeclarationName, std::vector<Lookup>> Lookups;
  llvm::DenseMap<clang::DeclarationName, llvm::SmallVector<Declaration, 1>>
      Amendments;
  std::vector<Directive> Directives;
  /// For each class, the pieces that declare it in passing.
  llvm::DenseMap<const clang::Decl *, llvm::SmallVector<PieceID, 2>> Mentions;
  /// Hashes of what has been collected, within this parse.
  llvm::DenseSet<Hash> Seen;
  std::vector<Binding> Bindings;
  /// Pairs whose order must not change, with a declaration that shows why.
  llvm::DenseMap<std::pair<PieceID, PieceID>, const clang::NamedDecl *> Ties;
  std::vector<Declaration> Tested;
};

} // namespace odrscan::engine

#endif
