#include "analyzer/symbols/Aliases.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

bool leadsIntoStatic(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return Unary->getOpcode() == UO_AddrOf &&
           leadsIntoStatic(Unary->getSubExpr());
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E))
    return leadsIntoStatic(Element->getBase());
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return leadsIntoStatic(Member->getBase());
  const auto *Name = dyn_cast<DeclRefExpr>(E);
  const auto *Var = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  return Var && Var->hasGlobalStorage() && !Var->getType()->isPointerType() &&
         !Var->getType().isConstQualified();
}

bool isStatement(const Stmt *Parent) {
  return isa_and_present<CompoundStmt, IfStmt, WhileStmt, ForStmt, DoStmt>(
      Parent);
}

bool pointsToConst(QualType Type) {
  return Type->isPointerType() && Type->getPointeeType().isConstQualified();
}

} // namespace

bool Aliases::onlyViews(const ValueDecl &Local, const Expr &Value) {
  const auto *Var = dyn_cast<VarDecl>(&Local);
  const auto *Function = dyn_cast<FunctionDecl>(Local.getDeclContext());
  if (!Var || !Function || !Var->hasLocalStorage() || Var->isImplicit() ||
      !Var->getType()->isPointerOrReferenceType() || !leadsIntoStatic(&Value))
    return false;
  if (!Parents) {
    Parents.emplace(Function->getBody());
    visit(Function->getBody());
  }
  return Harmless.lookup(&Local);
}

void Aliases::visit(const Stmt *S) {
  if (S == nullptr)
    return;
  if (const auto *Name = dyn_cast<DeclRefExpr>(S))
    Harmless.try_emplace(Name->getDecl(), true).first->second &=
        isHarmless(*Name);
  for (const Stmt *Child : S->children())
    visit(Child);
}

bool Aliases::isHarmless(const DeclRefExpr &Name) const {
  if (Name.getDecl()->getType()->isReferenceType())
    return readsObject(Name);
  const Stmt *Parent = Parents->getParentIgnoreParens(&Name);
  const auto *Cast = dyn_cast_if_present<CastExpr>(Parent);
  const auto *Unary = dyn_cast_if_present<UnaryOperator>(Parent);
  const auto *Binary = dyn_cast_if_present<BinaryOperator>(Parent);
  return ((Cast && Cast->getCastKind() == CK_LValueToRValue) ||
          (Unary && Unary->isIncrementDecrementOp()) ||
          (Binary && Binary->isAssignmentOp())) &&
         readsThrough(*Parent);
}

bool Aliases::readsThrough(const Stmt &Pointer) const {
  const Stmt *Parent = Parents->getParentIgnoreParens(&Pointer);
  if (const auto *Cast = dyn_cast_if_present<CastExpr>(Parent))
    return Cast->getCastKind() == CK_PointerToBoolean ||
           pointsToConst(Cast->getType()) || readsThrough(*Cast);
  if (const auto *Unary = dyn_cast_if_present<UnaryOperator>(Parent))
    return Unary->getOpcode() == UO_LNot ||
           (Unary->getOpcode() == UO_Deref && readsObject(*Unary));
  if (const auto *Binary = dyn_cast_if_present<BinaryOperator>(Parent))
    return Binary->isComparisonOp() || Binary->isLogicalOp() ||
           (Binary->isAdditiveOp() &&
            (Binary->getType()->isIntegerType() || readsThrough(*Binary)));
  return isa_and_present<MemberExpr, ArraySubscriptExpr>(Parent)
             ? readsObject(*Parent)
             : isStatement(Parent);
}

bool Aliases::readsObject(const Stmt &Object) const {
  const Stmt *Parent = Parents->getParentIgnoreParens(&Object);
  if (const auto *Cast = dyn_cast_if_present<ImplicitCastExpr>(Parent))
    return Cast->getCastKind() == CK_LValueToRValue ||
           Cast->getType().isConstQualified() ||
           (Cast->getCastKind() == CK_ArrayToPointerDecay &&
            readsThrough(*Cast));
  const auto *Member = dyn_cast_if_present<MemberExpr>(Parent);
  return Member && isa<FieldDecl>(Member->getMemberDecl()) &&
         readsObject(*Member);
}

} // namespace odrscan::symbols
