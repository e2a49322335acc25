#include "analyzer/evidence/Effects.h"
#include "analyzer/record/Files.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/Builtins.h"

using namespace clang;

namespace odrscan {
namespace {

constexpr unsigned DeepestCall = 32;

/// The parts of \p S that run only under a condition.
llvm::SmallVector<const Stmt *, 2> branchesOf(const Stmt &S) {
  if (const auto *If = dyn_cast<IfStmt>(&S))
    return {If->getThen(), If->getElse()};
  if (const auto *While = dyn_cast<WhileStmt>(&S))
    return {While->getBody()};
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&S))
    return {Choice->getTrueExpr(), Choice->getFalseExpr()};
  if (const auto *Binary = dyn_cast<BinaryOperator>(&S))
    if (Binary->isLogicalOp())
      return {Binary->getRHS()};
  return {};
}

/// A check that throws can be survived, so only a callee's throw is an end.
bool neverReturns(const Stmt *S, bool InCallee) {
  if (S == nullptr || isa<SwitchStmt>(S))
    return false;
  if (isa<CXXThrowExpr>(S))
    return InCallee;
  if (const auto *Temporary = dyn_cast<CXXBindTemporaryExpr>(S))
    if (const auto *Destructor = Temporary->getTemporary()->getDestructor())
      if (Destructor->isNoReturn())
        return true;
  if (const auto *Call = dyn_cast<CallExpr>(S)) {
    if (Call->getDirectCallee() && Call->getDirectCallee()->isNoReturn())
      return true;
    // An assertion in an expression fails inside a lambda that it calls.
    if (isa<CXXOperatorCallExpr>(Call))
      if (const auto *Lambda =
              dyn_cast<LambdaExpr>(Call->getArg(0)->IgnoreImplicit()))
        return neverReturns(Lambda->getBody(), InCallee);
  }
  const auto Branches = branchesOf(*S);
  return !isa<LambdaExpr>(S) &&
         llvm::any_of(S->children(), [&](const Stmt *Child) {
           return !llvm::is_contained(Branches, Child) &&
                  neverReturns(Child, InCallee);
         });
}

/// The variable of which \p E is all or a member, or null.
const Decl *variableOf(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(E))
    return Member->isArrow() ? nullptr : variableOf(Member->getBase());
  const auto *Name = dyn_cast<DeclRefExpr>(E);
  return Name != nullptr ? Name->getDecl() : nullptr;
}

bool holdsOwnValue(const Decl *D) {
  const auto *Variable = dyn_cast<VarDecl>(D);
  return Variable != nullptr && Variable->hasLocalStorage() &&
         !Variable->getType()->isReferenceType();
}

} // namespace

const Stmt *deadBranchOf(const Stmt &S, const ASTContext &AST) {
  auto Choose = [&](const Expr *Test, const Stmt *IfTrue,
                    const Stmt *IfFalse) -> const Stmt * {
    bool Holds = false;
    if (Test == nullptr || Test->isValueDependent() ||
        !Test->EvaluateAsBooleanCondition(Holds, AST))
      return nullptr;
    return Holds ? IfFalse : IfTrue;
  };
  if (const auto *If = dyn_cast<IfStmt>(&S))
    return Choose(If->getCond(), If->getThen(), If->getElse());
  if (const auto *While = dyn_cast<WhileStmt>(&S))
    return Choose(While->getCond(), While->getBody(), nullptr);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&S))
    return Choose(Choice->getCond(), Choice->getTrueExpr(),
                  Choice->getFalseExpr());
  const auto *Binary = dyn_cast<BinaryOperator>(&S);
  if (Binary == nullptr || !Binary->isLogicalOp())
    return nullptr;
  return Binary->getOpcode() == BO_LAnd
             ? Choose(Binary->getLHS(), Binary->getRHS(), nullptr)
             : Choose(Binary->getLHS(), nullptr, Binary->getRHS());
}

const Expr *changedBy(const Stmt &S) {
  if (const auto *Binary = dyn_cast<BinaryOperator>(&S))
    return Binary->isAssignmentOp() ? Binary->getLHS() : nullptr;
  if (const auto *Unary = dyn_cast<UnaryOperator>(&S))
    return Unary->isIncrementDecrementOp() ? Unary->getSubExpr() : nullptr;
  return nullptr;
}

bool observes(const CXXMethodDecl &Method) {
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Method))
    return !Constructor->isMoveConstructor();
  if (Method.getOverloadedOperator() == OO_Call)
    return false;
  return llvm::any_of(Method.getParent()->lookup(Method.getDeclName()),
                      [](const NamedDecl *D) {
                        const auto *Overload =
                            dyn_cast_or_null<CXXMethodDecl>(D->getAsFunction());
                        return Overload != nullptr && Overload->isConst();
                      });
}

std::optional<Effect> EffectFinder::effectOf(const Stmt *Assertion) {
  Scope Own;
  const Effect Worst = effectIn(Assertion, Own);
  return Worst != Effect::None || Own.Calls ? std::optional(Worst)
                                            : std::nullopt;
}

Effect EffectFinder::effectIn(const Stmt *S, Scope &Own) {
  if (S == nullptr ||
      isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, LambdaExpr>(S))
    return Effect::None;
  Effect Worst = ownEffect(*S, Own);
  const auto Branches = branchesOf(*S);
  const Stmt *Dead = deadBranchOf(*S, AST);
  for (const Stmt *Child : S->children())
    if (Child != Dead && (!llvm::is_contained(Branches, Child) ||
                          !neverReturns(Child, Own.IsCallee)))
      Worst = std::max(Worst, effectIn(Child, Own));
  return Worst;
}

Effect EffectFinder::ownEffect(const Stmt &S, Scope &Own) {
  if (const auto *Declarations = dyn_cast<DeclStmt>(&S))
    Own.Variables.insert_range(
        llvm::make_filter_range(Declarations->decls(), holdsOwnValue));
  if (const Expr *Target = changedBy(S))
    return Own.Variables.contains(variableOf(Target)) ? Effect::None
                                                      : Effect::Certain;
  if (isa<ReturnStmt, GotoStmt>(S))
    return Own.IsCallee ? Effect::None : Effect::Certain;
  Own.Calls |= isa<CallExpr, CXXConstructExpr>(S);
  if (const auto *Call = dyn_cast<CallExpr>(&S))
    return effectOfCall(*Call, Own);
  if (const auto *Construction = dyn_cast<CXXConstructExpr>(&S))
    return isHarmless(*Construction->getConstructor()) ? Effect::None
                                                       : Effect::Possible;
  return isa<CXXNewExpr, CXXDeleteExpr, CXXThrowExpr, AsmStmt, AtomicExpr>(S)
             ? Effect::Possible
             : Effect::None;
}

Effect EffectFinder::effectOfCall(const CallExpr &Call, const Scope &Own) {
  const FunctionDecl *Callee = Call.getDirectCallee();
  if (Callee == nullptr)
    return Call.isTypeDependent() ? Effect::None : Effect::Possible;
  // Stepping one's own iterator changes nothing else.
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Call))
    if (Places.inToolchain(Callee->getLocation()) &&
        Operator->getOperator() != OO_Call &&
        Own.Variables.contains(variableOf(Call.getArg(0))))
      return Effect::None;
  return isHarmless(*Callee) ? Effect::None : Effect::Possible;
}

bool EffectFinder::isHarmless(const FunctionDecl &Callee) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Callee);
  if (Callee.hasAttr<PureAttr>() || Callee.hasAttr<ConstAttr>() ||
      Callee.isNoReturn() ||
      Callee.getBuiltinID() == Builtin::BI__builtin_is_constant_evaluated ||
      (Callee.isTrivial() && isa<CXXConstructorDecl>(Callee)))
    return true;
  if (Method != nullptr && Places.inToolchain(Callee.getLocation()) &&
      observes(*Method))
    return true;
  const FunctionDecl *Definition = nullptr;
  const Stmt *Body = Callee.getBody(Definition);
  if (Body == nullptr || (Method != nullptr && Method->isVirtual()) ||
      Depth == DeepestCall)
    return false;
  // A call back into a function under study adds nothing to what it does.
  if (const auto [Known, IsNew] = Harmless.try_emplace(Definition, true);
      !IsNew)
    return Known->second;
  Scope Own{.IsCallee = true};
  Own.Variables.insert_range(
      llvm::make_filter_range(Definition->parameters(), holdsOwnValue));
  ++Depth;
  Effect Worst = effectIn(Body, Own);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Definition))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      Worst = std::max(Worst, effectIn(Initializer->getInit(), Own));
  --Depth;
  return Harmless[Definition] = Worst == Effect::None;
}

} // namespace odrscan
