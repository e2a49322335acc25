//===--- Effects.h - Whether a check does more than check -------*- C++ -*-===//
// What an assertion does once it has failed does not count, so a branch that
// cannot return is left out. Calls are followed into the bodies in sight.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_EVIDENCE_EFFECTS_H
#define ODRSCAN_ANALYZER_EVIDENCE_EFFECTS_H

#include "index/Evidence.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class ASTContext;
class CallExpr;
class CXXMethodDecl;
class Decl;
class Expr;
class FunctionDecl;
class Stmt;
} // namespace clang

namespace odrscan {

class Files;

/// The branch of \p S that a constant condition rules out, or null. This is how
/// a disabled assertion keeps its operands in the eye of the compiler.
const clang::Stmt *deadBranchOf(const clang::Stmt &S,
                                const clang::ASTContext &AST);

/// What \p S assigns to, increments or decrements, or null.
const clang::Expr *changedBy(const clang::Stmt &S);

/// In the standard library, a member that is const or has a const overload only
/// looks at its object, and a constructor that moves nothing only builds one.
bool observes(const clang::CXXMethodDecl &Method);

class EffectFinder {
public:
  EffectFinder(const clang::ASTContext &AST, Files &Places)
      : AST(AST), Places(Places) {}

  /// A call that depends on a template argument has none: each instance answers
  /// for its own.
  /// Null if it runs no call and changes nothing, as when it is disabled.
  std::optional<Effect> effectOf(const clang::Stmt *Assertion);

private:
  /// The code under study, which is free to change its own variables.
  struct Scope {
    bool IsCallee = false;
    bool Calls = false;
    llvm::DenseSet<const clang::Decl *> Variables;
  };

  Effect effectIn(const clang::Stmt *S, Scope &Own);
  Effect ownEffect(const clang::Stmt &S, Scope &Own);
  Effect effectOfCall(const clang::CallExpr &Call, const Scope &Own);
  bool isHarmless(const clang::FunctionDecl &Callee);

  const clang::ASTContext &AST;
  Files &Places;
  llvm::DenseMap<const clang::FunctionDecl *, bool> Harmless;
  unsigned Depth = 0;
};

} // namespace odrscan

#endif
