#include "analyzer/symbols/Constants.h"
#include "analyzer/symbols/Linkage.h"
#include "analyzer/symbols/Walker.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

/// The operand that stands for the whole of \p E, or null.
const Expr *wrappedBy(const Expr &E) {
  switch (E.getStmtClass()) {
  case Stmt::ParenExprClass:
    return cast<ParenExpr>(E).getSubExpr();
  case Stmt::CXXDefaultArgExprClass:
    return cast<CXXDefaultArgExpr>(E).getExpr();
  case Stmt::CXXDefaultInitExprClass:
    return cast<CXXDefaultInitExpr>(E).getExpr();
  case Stmt::CXXRewrittenBinaryOperatorClass:
    return cast<CXXRewrittenBinaryOperator>(E).getSemanticForm();
  case Stmt::SubstNonTypeTemplateParmExprClass:
    return cast<SubstNonTypeTemplateParmExpr>(E).getReplacement();
  case Stmt::PackIndexingExprClass:
    return cast<PackIndexingExpr>(E).getSelectedExpr();
  case Stmt::GenericSelectionExprClass:
    return cast<GenericSelectionExpr>(E).getResultExpr();
  case Stmt::ChooseExprClass:
    return cast<ChooseExpr>(E).getChosenSubExpr();
  case Stmt::ConstantExprClass:
    return cast<ConstantExpr>(E).hasAPValueResult() ||
                   cast<ConstantExpr>(E).isImmediateInvocation()
               ? nullptr
               : cast<ConstantExpr>(E).getSubExpr();
  case Stmt::OpaqueValueExprClass:
    return cast<OpaqueValueExpr>(E).isUnique()
               ? cast<OpaqueValueExpr>(E).getSourceExpr()
               : nullptr;
  case Stmt::InitListExprClass:
    return cast<InitListExpr>(E).isTransparent()
               ? cast<InitListExpr>(E).getInit(0)
               : nullptr;
  default:
    return nullptr;
  }
}

/// What a use of a member, an element or a base does with the whole object.
Use ofWhole(Use Part) {
  return Part == Use::InPlace || Part == Use::Branch ? Use::Value : Part;
}

/// What a use of the result of \p Cast does with its operand.
Use throughCast(const CastExpr &Cast, Use How) {
  const QualType Object =
      Cast.isGLValue() ? Cast.getType() : Cast.getType()->getPointeeType();
  if (Object.isNull() || !Object.isConstQualified())
    return How == Use::Branch ? Use::Value : How;
  if (How == Use::Address)
    return Use::ConstAddress;
  return ofWhole(How) == Use::Value ? Use::View : How;
}

Action actionOf(Use How, const VarDecl &Var) {
  const CXXRecordDecl *Class =
      Var.getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  const bool Leaks =
      Class && Class->hasDefinition() && Class->hasMutableFields();
  switch (How) {
  case Use::Load:
    return Action::Read;
  case Use::View:
    return Leaks ? Action::Change : Action::Read;
  case Use::Address:
    return Action::Address;
  case Use::ConstAddress:
    return Leaks ? Action::Address : Action::ConstAddress;
  default:
    return Action::Change;
  }
}

/// Whether \p List is an array that is copied from data if it is constant. One
/// of plain numbers refers to nothing either way.
bool isWorthCopying(const Expr &List, ArrayRef<const Expr *> Parts,
                    const ASTContext &AST) {
  constexpr int64_t MostBytesInPlace = 16;
  const ConstantArrayType *Array = AST.getAsConstantArrayType(List.getType());
  auto IsNumber = [](const Expr *Part) {
    return isa<IntegerLiteral, FloatingLiteral>(Part->IgnoreImpCasts());
  };
  return Array && Array->getElementType().isTriviallyCopyableType(AST) &&
         (AST.getTypeSizeInChars(Array->getElementType()) * Parts.size())
                 .getQuantity() > MostBytesInPlace &&
         !llvm::all_of(Parts, IsNumber);
}

bool isScalarOrPlace(const Expr &E) {
  return E.isGLValue() ||
         !(E.getType()->isRecordType() || E.getType()->isAnyComplexType());
}

} // namespace

void Walker::expression(const Expr *E, Use How) {
  if (!E)
    return;
  while (const Expr *Inner = wrappedBy(*E))
    E = Inner;
  switch (E->getStmtClass()) {
  case Stmt::ArraySubscriptExprClass:
    expression(cast<ArraySubscriptExpr>(E)->getBase(), ofWhole(How));
    return expression(cast<ArraySubscriptExpr>(E)->getIdx());
  case Stmt::DeclRefExprClass: {
    const auto &Name = *cast<DeclRefExpr>(E);
    return name(*Name.getDecl(), Name, Name.isNonOdrUse(), How);
  }
  case Stmt::MemberExprClass:
    return member(*cast<MemberExpr>(E), How);
  case Stmt::ImplicitCastExprClass:
  case Stmt::CStyleCastExprClass:
  case Stmt::CXXFunctionalCastExprClass:
  case Stmt::CXXStaticCastExprClass:
  case Stmt::CXXConstCastExprClass:
  case Stmt::CXXDynamicCastExprClass:
    return conversion(*cast<CastExpr>(E), How);
  case Stmt::CallExprClass:
  case Stmt::CXXMemberCallExprClass:
  case Stmt::CXXOperatorCallExprClass:
  case Stmt::UserDefinedLiteralClass:
    return call(*cast<CallExpr>(E), How);
  case Stmt::CXXConstructExprClass:
  case Stmt::CXXTemporaryObjectExprClass:
    return construct(*cast<CXXConstructExpr>(E));
  case Stmt::CXXInheritedCtorInitExprClass: {
    const auto &Init = *cast<CXXInheritedCtorInitExpr>(E);
    return callConstructor(*Init.getConstructor(), Init.getConstructionKind(),
                           Init.getLocation());
  }
  case Stmt::CXXNewExprClass:
    return newExpression(*cast<CXXNewExpr>(E));
  case Stmt::CXXDeleteExprClass:
    return deleteExpression(*cast<CXXDeleteExpr>(E));
  case Stmt::CXXThrowExprClass:
    return throwExpression(*cast<CXXThrowExpr>(E));
  case Stmt::CXXTypeidExprClass:
    return typeId(*cast<CXXTypeidExpr>(E));
  case Stmt::UnaryOperatorClass:
    return unary(*cast<UnaryOperator>(E), How);
  case Stmt::BinaryOperatorClass:
  case Stmt::CompoundAssignOperatorClass:
    return binary(*cast<BinaryOperator>(E), How);
  case Stmt::ConditionalOperatorClass:
  case Stmt::BinaryConditionalOperatorClass:
    return conditional(*cast<AbstractConditionalOperator>(E), How);
  case Stmt::MaterializeTemporaryExprClass:
    return materialize(*cast<MaterializeTemporaryExpr>(E));
  case Stmt::ExprWithCleanupsClass: {
    const size_t Depth = Path.depth();
    expression(cast<ExprWithCleanups>(E)->getSubExpr(),
               How == Use::Branch ? Use::Value : How);
    return Path.popTo(Depth);
  }
  case Stmt::CXXBindTemporaryExprClass:
    expression(cast<CXXBindTemporaryExpr>(E)->getSubExpr(), Use::InPlace);
    if (How != Use::InPlace)
      destroyOn(Exit::Cleanup, E->getType(), E->getExprLoc());
    return;
  case Stmt::InitListExprClass:
    return initializerList(*E, cast<InitListExpr>(E)->inits(),
                           cast<InitListExpr>(E)->getArrayFiller());
  case Stmt::CXXParenListInitExprClass:
    return initializerList(*E, cast<CXXParenListInitExpr>(E)->getInitExprs(),
                           cast<CXXParenListInitExpr>(E)->getArrayFiller());
  case Stmt::LambdaExprClass: {
    const auto Captures = cast<LambdaExpr>(E)->capture_inits();
    return aggregate({Captures.begin(), Captures.end()}, nullptr);
  }
  case Stmt::ArrayInitLoopExprClass:
    expression(cast<ArrayInitLoopExpr>(E)->getCommonExpr()->getSourceExpr());
    return aggregate({}, cast<ArrayInitLoopExpr>(E)->getSubExpr());
  case Stmt::ConstantExprClass:
    return value(cast<ConstantExpr>(E)->getAPValueResult(), *E);
  case Stmt::CoawaitExprClass:
  case Stmt::CoyieldExprClass: {
    const auto &Suspension = *cast<CoroutineSuspendExpr>(E);
    expression(Suspension.getCommonExpr());
    expression(Suspension.getReadyExpr());
    expression(Suspension.getSuspendExpr());
    // A suspended coroutine may be destroyed, which leaves all its scopes.
    Path.join(Path.jump(0));
    return expression(Suspension.getResumeExpr(), How);
  }
  case Stmt::StmtExprClass:
    statement(cast<StmtExpr>(E)->getSubStmt());
    return Path.join(Reach::Dead);
  case Stmt::UnaryExprOrTypeTraitExprClass: {
    const auto &Size = *cast<UnaryExprOrTypeTraitExpr>(E);
    if (Size.getKind() == UETT_SizeOf &&
        Size.getTypeOfArgument()->isVariableArrayType())
      operands(Size);
    return;
  }
  case Stmt::CXXNoexceptExprClass:
    return;
  default:
    return operands(*E);
  }
}

void Walker::initialize(const Expr *Init) {
  expression(Init, Init && Init->isGLValue() ? Use::Address : Use::InPlace);
}

void Walker::operands(const Expr &E) {
  for (const Stmt *Child : E.children())
    expression(dyn_cast_if_present<Expr>(Child));
}

void Walker::value(const APValue &Value, const Expr &E) {
  visitValue(AST, Value, E.getType(), [&](Target Address) {
    Path.refer(Address, E.getExprLoc(), Strength::Droppable);
  });
}

void Walker::name(const ValueDecl &D, const Expr &E, NonOdrUseReason Reason,
                  Use How) {
  if (const auto *Var = dyn_cast<VarDecl>(&D)) {
    if (How != Use::Load || !loadsConstant(*Var, E, Reason))
      variable(*Var, E.getExprLoc(), Reason, How);
  } else if (const auto *Binding = dyn_cast<BindingDecl>(&D)) {
    expression(Binding->getBinding(), How);
  } else {
    visitAddress(D, [&](Target Address) {
      Path.refer(Address, E.getExprLoc(),
                 How == Use::Ignored ? Strength::Mention : Strength::Droppable);
    });
  }
}

void Walker::variable(const VarDecl &Var, SourceLocation At,
                      NonOdrUseReason Reason, Use How) {
  if (Var.hasLocalStorage() && Reason != NOUR_Constant) {
    ++(Exported && isa<ParmVarDecl>(Var) ? Unknowable : Knowable);
    return;
  }
  ++(Var.isExternallyVisible() && !Var.getType().isConstQualified() ? Unknowable
                                                                    : Knowable);
  Strength Hold = Exported ? Strength::Firm : Strength::Droppable;
  if (How == Use::Ignored && !Var.getType()->isReferenceType())
    Hold = Strength::Mention;
  // What a range-based loop does with its range was noted where it began.
  const Action Does = Var.isImplicit() && Var.hasLocalStorage()
                          ? Action::Read
                          : actionOf(How, Var);
  const auto Refer = [&](Target Address) {
    Path.refer(Address, At, Hold, Does);
  };
  const bool ByValue =
      Reason == NOUR_Constant &&
      (Var.getType()->isReferenceType() || !definitionOf(&Var) ||
       AST.GetGVALinkageForVariable(&Var) == GVA_AvailableExternally);
  if (ByValue)
    visitConstant(Var, Refer);
  else
    visitAddress(Var, Refer);
  if (!ByValue && needsThreadInit(Var))
    Path.call({Target::of(&Var, Target::ThreadWrapper), At, true});
}

void Walker::member(const MemberExpr &E, Use How) {
  const ValueDecl &Member = *E.getMemberDecl();
  if (isa<FieldDecl>(Member)) {
    expression(E.getBase(), E.isArrow() ? Use::Value : ofWhole(How));
    return;
  }
  expression(E.getBase(), Use::Ignored);
  name(Member, E, E.isNonOdrUse(), How);
}

bool Walker::loadsConstant(const VarDecl &Var, const Expr &E,
                           NonOdrUseReason Reason) {
  const QualType Type = E.getType();
  if (isa<ParmVarDecl>(Var) || !Type->isScalarType() ||
      !Type.isConstQualified() || Type.isVolatileQualified())
    return false;
  if (Reason == NOUR_Constant && Var.getType()->isArithmeticType())
    return true;
  // What stands before the name of a static member plays no part.
  const DeclRefExpr Name(AST, const_cast<VarDecl *>(&Var), false, Type,
                         VK_LValue, E.getExprLoc());
  Expr::EvalResult Result;
  if (!Name.EvaluateAsRValue(Result, AST) || Result.HasSideEffects)
    return false;
  value(Result.Val, E);
  return true;
}

void Walker::conversion(const CastExpr &Cast, Use How) {
  const Expr *Operand = Cast.getSubExpr();
  switch (Cast.getCastKind()) {
  case CK_LValueToRValue:
    return expression(Operand, Use::Load);
  case CK_ToVoid:
    return expression(Operand, Use::Ignored);
  case CK_Dynamic:
    return dynamicCast(cast<CXXDynamicCastExpr>(Cast));
  case CK_NoOp:
  case CK_ConstructorConversion:
  case CK_UserDefinedConversion:
  case CK_FunctionToPointerDecay:
  case CK_ArrayToPointerDecay:
  case CK_BitCast:
  case CK_DerivedToBase:
  case CK_UncheckedDerivedToBase:
    return expression(Operand, throughCast(Cast, How));
  default:
    return expression(Operand);
  }
}

void Walker::unary(const UnaryOperator &E, Use How) {
  const UnaryOperatorKind Kind = E.getOpcode();
  Use Operand = Use::Value;
  if (Kind == UO_Extension || (Kind == UO_LNot && How == Use::Branch) ||
      (Kind == UO_AddrOf && How == Use::Ignored))
    Operand = How;
  else if (Kind == UO_AddrOf)
    Operand = How == Use::View || How == Use::ConstAddress ? Use::ConstAddress
                                                           : Use::Address;
  expression(E.getSubExpr(), Operand);
}

void Walker::binary(const BinaryOperator &E, Use How) {
  if (E.isLogicalOp() && !E.getType()->isVectorType()) {
    logical(E, How);
  } else if (E.isCommaOp()) {
    expression(E.getLHS(), Use::Ignored);
    expression(E.getRHS(), How == Use::Branch ? Use::Value : How);
  } else if (E.isAssignmentOp()) {
    const auto *Name = dyn_cast<DeclRefExpr>(E.getLHS());
    const bool Views = Name && Name->getDecl()->getType()->isPointerType() &&
                       Locals.onlyViews(*Name->getDecl(), *E.getRHS());
    expression(E.getRHS(), Views ? Use::View : Use::Value);
    expression(E.getLHS());
  } else {
    expression(E.getLHS());
    expression(E.getRHS());
  }
}

void Walker::logical(const BinaryOperator &E, Use How) {
  const bool Neutral = E.getOpcode() == BO_LAnd;
  const Use Right = How == Use::Branch ? Use::Branch : Use::Value;
  const std::optional<llvm::APSInt> Left = fold(*E.getLHS());
  if (Left) {
    if (Left->getBoolValue() == Neutral)
      return expression(E.getRHS(), Right);
    if (How != Use::Branch)
      return;
  }
  if (How == Use::Branch) {
    const std::optional<llvm::APSInt> Value = fold(*E.getRHS());
    if (Value && Value->getBoolValue() == Neutral)
      return expression(E.getLHS(), How);
  }
  const llvm::SaveAndRestore Folded(Path.Folded,
                                    Path.Folded || Left.has_value());
  alternatives(*E.getLHS(), [&] { expression(E.getRHS(), Right); }, [] {});
}

void Walker::conditional(const AbstractConditionalOperator &E, Use How) {
  if (const auto *Elvis = dyn_cast<BinaryConditionalOperator>(&E))
    expression(Elvis->getCommon());
  if (How != Use::Branch && isScalarOrPlace(E))
    if (const std::optional<llvm::APSInt> Value = fold(*E.getCond()))
      return expression(
          Value->getBoolValue() ? E.getTrueExpr() : E.getFalseExpr(), How);
  const Use Arm = How == Use::Ignored ? Use::Value : How;
  alternatives(
      *E.getCond(), [&] { expression(E.getTrueExpr(), Arm); },
      [&] { expression(E.getFalseExpr(), Arm); });
}

void Walker::initializerList(const Expr &List, ArrayRef<const Expr *> Parts,
                             const Expr *Filler) {
  if (!isWorthCopying(List, Parts, AST))
    return aggregate(Parts, Filler);
  Expr::EvalResult Result;
  if (List.EvaluateAsRValue(Result, AST) && !Result.HasSideEffects)
    value(Result.Val, List);
  else
    aggregate(Parts, Filler);
}

void Walker::aggregate(ArrayRef<const Expr *> Parts, const Expr *Filler) {
  const size_t Depth = Path.depth();
  if (Filler)
    destroyOn(Exit::Undo, Filler->getType(), Filler->getExprLoc());
  for (const Expr *Part : Parts) {
    initialize(Part);
    if (Part && Part->isPRValue())
      destroyOn(Exit::Undo, Part->getType(), Part->getExprLoc());
  }
  expression(Filler, Use::InPlace);
  Path.commit(Depth);
}

void Walker::materialize(const MaterializeTemporaryExpr &E) {
  SmallVector<const Expr *, 2> Discarded;
  SmallVector<SubobjectAdjustment, 2> Adjustments;
  const Expr *Object =
      E.getSubExpr()->skipRValueSubobjectAdjustments(Discarded, Adjustments);
  for (const Expr *Each : Discarded)
    expression(Each, Use::Ignored);
  expression(Object, Use::InPlace);
  const QualType Type = Object->getType();
  if (E.getStorageDuration() > SD_Automatic) {
    Path.refer({&E, Target::Temporary}, E.getExprLoc());
    destroyAtExit(*cast<VarDecl>(E.getExtendingDecl()), Type);
  } else if (Type.isDestructedType() != QualType::DK_none) {
    const auto Destructor = destructorOf(Type, Dtor_Complete, E.getExprLoc());
    if (Destructor && E.getStorageDuration() == SD_Automatic)
      Extended.push_back(*Destructor);
    else if (Destructor)
      Path.push(Exit::Cleanup, *Destructor);
  }
}

void Walker::dynamicCast(const CXXDynamicCastExpr &Cast) {
  expression(Cast.getSubExpr());
  const SourceLocation At = Cast.getExprLoc();
  if (Cast.getType()->isVoidPointerType())
    return;
  if (!Cast.isAlwaysNull()) {
    for (const QualType Type : {Cast.getSubExpr()->getType(), Cast.getType()}) {
      const QualType Class =
          Type->isPointerType() ? Type->getPointeeType() : Type;
      Path.refer(Target::typeInfo(Class.getUnqualifiedType()), At,
                 Strength::Droppable);
    }
    callRuntime("__dynamic_cast", At);
  }
  if (Cast.isGLValue())
    callRuntime("__cxa_bad_cast", At, true);
}

void Walker::typeId(const CXXTypeidExpr &E) {
  if (!E.isTypeOperand() && E.isPotentiallyEvaluated() &&
      !E.isMostDerived(AST)) {
    expression(E.getExprOperand());
    if (E.hasNullCheck())
      callRuntime("__cxa_bad_typeid", E.getExprLoc(), true);
    return;
  }
  const QualType Type =
      E.isTypeOperand() ? E.getTypeOperand(AST) : E.getExprOperand()->getType();
  Path.refer(Target::typeInfo(Type), E.getExprLoc(), Strength::Droppable);
}

void Walker::throwExpression(const CXXThrowExpr &E) {
  const SourceLocation At = E.getThrowLoc();
  const Expr *Thrown = E.getSubExpr();
  if (!Thrown)
    return callRuntime("__cxa_rethrow", At, true, false);
  callRuntime("__cxa_allocate_exception", At);
  const size_t Depth = Path.depth();
  Path.push(Exit::Undo, {Target::runtime("__cxa_free_exception"), At});
  expression(Thrown, Use::InPlace);
  Path.commit(Depth);
  Path.refer(Target::typeInfo(Thrown->getType()), At);
  if (const auto Destructor =
          destructorOf(Thrown->getType(), Dtor_Complete, At))
    Path.refer(Destructor->To, At);
  callRuntime("__cxa_throw", At, true, false);
}

} // namespace odrscan::symbols
