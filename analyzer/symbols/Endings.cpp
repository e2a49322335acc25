#include "analyzer/symbols/Endings.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/Stmt.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

/// Calls are followed this far, which keeps the stack small.
constexpr unsigned MaxDepth = 64;

bool isLiteral(const Expr *E) {
  E = E->IgnoreParenCasts();
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return isLiteral(Unary->getSubExpr());
  return isa<IntegerLiteral, CXXBoolLiteralExpr, CXXNullPtrLiteralExpr,
             GNUNullExpr>(E);
}

bool hasExit(const Stmt *S) {
  return S != nullptr && !isa<Expr>(S) &&
         (isa<ReturnStmt, BreakStmt, GotoStmt>(S) ||
          llvm::any_of(S->children(), hasExit));
}

bool isEndless(const Stmt &S) {
  const Expr *Condition = nullptr;
  if (const auto *While = dyn_cast<WhileStmt>(&S))
    Condition = While->getCond();
  else if (const auto *For = dyn_cast<ForStmt>(&S))
    Condition = For->getCond();
  else
    return false;
  return (Condition == nullptr || isLiteral(Condition)) && !hasExit(&S);
}

} // namespace

bool Endings::mayNotReturn(const FunctionDecl &Callee,
                           ArrayRef<const Expr *> Arguments) {
  const Stops When = ofFunction(Callee);
  return When == Stops::Always || (When == Stops::ForSomeArguments &&
                                   llvm::any_of(Arguments, isLiteral));
}

Endings::Stops Endings::ofFunction(const FunctionDecl &Function) {
  if (Function.isNoReturn())
    return Stops::Always;
  const FunctionDecl *Key = Function.getCanonicalDecl();
  if (Depth == MaxDepth || !Known.try_emplace(Key, Stops::Never).second)
    return Known.lookup(Key);
  const llvm::SaveAndRestore Deeper(Depth, Depth + 1);
  const Stops When = ofStatement(Function.getBody());
  return Known[Key] = When;
}

Endings::Stops Endings::ofStatement(const Stmt *S) {
  if (S == nullptr)
    return Stops::Never;
  if (const auto *E = dyn_cast<Expr>(S))
    return ofExpression(*E);
  if (const auto *If = dyn_cast<IfStmt>(S)) {
    const Stops Yes = ofStatement(If->getThen());
    const Stops No = ofStatement(If->getElse());
    return Yes != No && std::max(Yes, No) == Stops::Always
               ? Stops::ForSomeArguments
               : std::max(Yes, No);
  }
  if (!isa<CompoundStmt, ReturnStmt, DoStmt, AttributedStmt>(S))
    return isEndless(*S) ? Stops::Always : Stops::Never;
  Stops When = Stops::Never;
  for (const Stmt *Child : S->children())
    When = std::max(When, ofStatement(Child));
  return When;
}

Endings::Stops Endings::ofExpression(const Expr &E) {
  const Expr *Bare = E.IgnoreImplicit()->IgnoreParenCasts();
  if (isa<CXXThrowExpr>(Bare))
    return Stops::Always;
  const auto *Invocation = dyn_cast<CallExpr>(Bare);
  const FunctionDecl *Callee =
      Invocation != nullptr ? Invocation->getDirectCallee() : nullptr;
  return Callee != nullptr ? ofFunction(*Callee) : Stops::Never;
}

} // namespace odrscan::symbols
