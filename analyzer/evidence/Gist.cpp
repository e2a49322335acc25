#include "analyzer/evidence/Gist.h"
#include "analyzer/record/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace odrscan {
namespace {

Hash gistOf(const FunctionDecl &Equality, bool Negated) {
  return Equality.getOverloadedOperator() == OO_EqualEqual
             ? combine(hashText(nameOf(&Equality)), Negated)
             : 0;
}

/// The parameter that \p Operand is, or \p Function itself for its object.
const Decl *operandOf(const Expr *Operand, const FunctionDecl &Function) {
  Operand = Operand->IgnoreUnlessSpelledInSource();
  if (const auto *Object = dyn_cast<UnaryOperator>(Operand);
      Object != nullptr && Object->getOpcode() == UO_Deref &&
      isa<CXXThisExpr>(Object->getSubExpr()))
    return &Function;
  if (isa<CXXThisExpr>(Operand))
    return &Function;
  const auto *Name = dyn_cast<DeclRefExpr>(Operand);
  return Name != nullptr ? dyn_cast<ParmVarDecl>(Name->getDecl()) : nullptr;
}

bool passesBothOperands(const CallExpr &Call, const FunctionDecl &Function) {
  llvm::SmallVector<const Decl *, 2> Operands;
  if (const auto *Member = dyn_cast<CXXMemberCallExpr>(&Call))
    Operands.push_back(
        operandOf(Member->getImplicitObjectArgument(), Function));
  for (const Expr *Argument : Call.arguments())
    Operands.push_back(operandOf(Argument, Function));
  return Operands.size() == 2 && Operands[0] != Operands[1] &&
         !llvm::is_contained(Operands, nullptr);
}

/// For an operator that does nothing but hand its operands to an ==.
Hash gistOfForwarder(const FunctionDecl &Operator) {
  const auto *Body = dyn_cast_or_null<CompoundStmt>(Operator.getBody());
  const auto *Return = Body != nullptr && Body->size() == 1
                           ? dyn_cast<ReturnStmt>(Body->body_front())
                           : nullptr;
  if (Return == nullptr || Return->getRetValue() == nullptr)
    return 0;
  const Expr *Result = Return->getRetValue()->IgnoreUnlessSpelledInSource();
  const auto *Not = dyn_cast<UnaryOperator>(Result);
  const bool Negated = Not != nullptr && Not->getOpcode() == UO_LNot;
  const auto *Call = dyn_cast<CallExpr>(
      Negated ? Not->getSubExpr()->IgnoreParenImpCasts() : Result);
  const FunctionDecl *Inner =
      Call != nullptr ? Call->getDirectCallee() : nullptr;
  return Inner != nullptr && passesBothOperands(*Call, Operator)
             ? gistOf(*Inner, Negated)
             : 0;
}

Hash gistOf(const VarDecl &Constant) {
  const ASTContext &AST = Constant.getASTContext();
  const Expr *Initializer = Constant.getAnyInitializer();
  if (Initializer == nullptr || !Constant.getType().isConstQualified())
    return 0;
  return combine(hashText(nameOf(&Constant)),
                 hashText(exactName(Constant.getType(), AST)),
                 hashText(textOf(Initializer, AST)));
}

} // namespace

void addGist(SeenFact &Seen, const Fact &Found) {
  if (const auto *Constant = dyn_cast_or_null<VarDecl>(Found.Target)) {
    Seen.Gist = isa<ParmVarDecl>(Constant) ? 0 : gistOf(*Constant);
    Seen.Shortcut = Found.Kind != FactKind::Variable;
  } else if (const auto *Callee = dyn_cast_or_null<FunctionDecl>(Found.Target);
             Callee != nullptr && Callee->isOverloadedOperator()) {
    Seen.Shortcut = Found.Rewritten != nullptr;
    Seen.Gist = Seen.Shortcut
                    ? gistOf(*Callee, Found.Rewritten->getOperator() == BO_NE)
                    : gistOfForwarder(*Callee);
  }
}

} // namespace odrscan
