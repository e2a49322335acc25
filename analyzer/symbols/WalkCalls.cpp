#include "analyzer/symbols/Linkage.h"
#include "analyzer/symbols/Walker.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/Builtins.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

constexpr StringRef BuiltinPrefix = "__builtin_";

bool mayThrow(QualType Function) {
  const auto *Type = Function->getAs<FunctionProtoType>();
  return !Type || isUnresolvedExceptionSpec(Type->getExceptionSpecType()) ||
         !Type->isNothrow();
}

bool hasNoEffect(const FunctionDecl &Function) {
  return Function.hasAttr<ConstAttr>() || Function.hasAttr<PureAttr>();
}

/// Whether a call of \p Method copies bytes or does nothing.
bool isBitwise(const CXXMethodDecl &Method) {
  if (Method.isTrivial())
    return true;
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Method);
  const bool Copies = Constructor ? Constructor->isCopyOrMoveConstructor()
                                  : Method.isCopyAssignmentOperator() ||
                                        Method.isMoveAssignmentOperator();
  return Method.isDefaulted() && Method.getParent()->isUnion() &&
         (Copies || isa<CXXDestructorDecl>(Method));
}

bool hasConstOverload(const CXXMethodDecl &Method) {
  return llvm::any_of(Method.getParent()->lookup(Method.getDeclName()),
                      [](const NamedDecl *Each) {
                        const auto *Overload = dyn_cast<CXXMethodDecl>(Each);
                        return Overload && Overload->isConst();
                      });
}

/// Whether \p Method searches a standard container. What it finds could be
/// changed through the result, but a table that nothing fills seldom is.
bool isLookup(const CXXMethodDecl &Method) {
  return Method.getIdentifier() != nullptr &&
         Method.getParent()->isInStdNamespace() &&
         llvm::is_contained(
             {"find", "end", "lower_bound", "upper_bound", "equal_range"},
             Method.getName());
}

/// Whether \p Constructor seems to keep its parameter number \p Index for later
/// without using it.
bool onlyStores(const CXXConstructorDecl &Constructor, unsigned Index) {
  if (Index >= Constructor.getNumParams() ||
      Constructor.isCopyOrMoveConstructor())
    return false;
  const auto *Definition =
      cast_if_present<CXXConstructorDecl>(bodyOf(&Constructor));
  if (!Definition)
    return !Constructor.getParamDecl(Index)
                ->getType()
                .getNonReferenceType()
                .isConstQualified();
  return llvm::any_of(Definition->inits(), [&](const CXXCtorInitializer *Init) {
    const Expr *Value = Init->getInit();
    if (const auto *List = dyn_cast<InitListExpr>(Value);
        List && List->getNumInits() == 1)
      Value = List->getInit(0);
    const auto *Unary = dyn_cast<UnaryOperator>(Value->IgnoreImpCasts());
    if (Unary && Unary->getOpcode() == UO_AddrOf)
      Value = Unary->getSubExpr();
    const auto *Name = dyn_cast<DeclRefExpr>(Value->IgnoreImpCasts());
    return Value->isGLValue() && Name &&
           Name->getDecl() == Definition->getParamDecl(Index);
  });
}

const CXXRecordDecl *classOf(const Expr &Object) {
  const QualType Type = Object.getType();
  return (Type->isPointerType() ? Type->getPointeeType() : Type)
      ->getAsCXXRecordDecl();
}

/// The function that a virtual call of \p Method on \p Object must reach, if
/// it can be called without adjusting a pointer. Else null.
const CXXMethodDecl *devirtualize(const CXXMethodDecl &Method,
                                  const Expr &Object) {
  if (!Method.getDevirtualizedMethod(&Object, false))
    return nullptr;
  const CXXMethodDecl *Final =
      Method.getCorrespondingMethodInClass(Object.getBestDynamicClassType());
  const bool Adjusts =
      !Final || !Method.getASTContext().hasSameType(Final->getReturnType(),
                                                    Method.getReturnType());
  if (Adjusts ||
      (classOf(*Object.IgnoreParenBaseCasts()) != Final->getParent() &&
       classOf(Object) != Final->getParent()))
    return nullptr;
  return Final;
}

/// What a virtual call on this reaches in the constructor \p Caller. Null
/// unless the unit emits the virtual table, which names that function anyway.
const CXXMethodDecl *overriderWhileBuilding(const CXXMethodDecl &Method,
                                            const Expr &Object,
                                            GlobalDecl Caller) {
  const auto *Constructor =
      dyn_cast_if_present<CXXConstructorDecl>(Caller.getDecl());
  if (!Constructor || !isa<CXXThisExpr>(Object.IgnoreParenImpCasts()) ||
      isa<CXXDestructorDecl>(Method))
    return nullptr;
  const CXXRecordDecl *Class = Constructor->getParent();
  const CXXMethodDecl *Key =
      Class->getASTContext().getCurrentKeyFunction(Class);
  if ((Key && !Key->hasBody()) || Class->getNumVBases() != 0 ||
      specializationOf(*Class) == TSK_ExplicitInstantiationDeclaration)
    return nullptr;
  const CXXMethodDecl *Own = Method.getCorrespondingMethodInClass(Class);
  return Own && !Own->isPureVirtual() ? Own : nullptr;
}

/// Whether the library function \p Name, less the prefix of a builtin, becomes
/// instructions or a call that the back end chooses.
bool isExpanded(StringRef Name, bool SetsNoErrno) {
  static const llvm::StringSet<> Plain = {"abs",
                                          "alloca",
                                          "alloca_uninitialized",
                                          "alloca_with_align",
                                          "bcopy",
                                          "bzero",
                                          "ffs",
                                          "ffsl",
                                          "ffsll",
                                          "fpclassify",
                                          "isfinite",
                                          "isgreater",
                                          "isgreaterequal",
                                          "isinf",
                                          "isinf_sign",
                                          "isless",
                                          "islessequal",
                                          "islessgreater",
                                          "isnan",
                                          "isnormal",
                                          "issignaling",
                                          "issubnormal",
                                          "isunordered",
                                          "iszero",
                                          "labs",
                                          "llabs",
                                          "memcpy",
                                          "memmove",
                                          "mempcpy",
                                          "memset",
                                          "trivially_relocate",
                                          "va_copy",
                                          "va_end",
                                          "va_start"};
  // Each of these has a variant for every floating type.
  static const llvm::StringSet<> Floating = {"__finite", "cimag", "conj",
                                             "copysign", "creal", "fabs",
                                             "finite",   "powi",  "signbit"};
  static const llvm::StringSet<> WithoutErrno = {"fmax", "fmin", "llrint",
                                                 "lrint", "sqrt"};
  for (const StringRef Suffix : {"", "f", "l", "f16", "f128"}) {
    StringRef Stem = Name;
    if (Stem.consume_back(Suffix) &&
        (Floating.contains(Stem) ||
         (SetsNoErrno && WithoutErrno.contains(Stem))))
      return true;
  }
  return Plain.contains(Name);
}

/// Whether \p E calls the mathematical builtin \p ID on constants.
bool isConstantMath(const CallExpr &E, unsigned ID, const ASTContext &AST) {
  const Builtin::Context &Builtins = AST.BuiltinInfo;
  return (Builtins.isConst(ID) ||
          Builtins.isConstWithoutErrnoAndExceptions(ID) ||
          Builtins.isConstWithoutExceptions(ID)) &&
         llvm::all_of(E.arguments(), [&](const Expr *Argument) {
           return Argument->isEvaluatable(AST);
         });
}

/// The global operator new or delete that a builtin of that name calls.
const FunctionDecl *allocationFunction(const CallExpr &E,
                                       OverloadedOperatorKind Operator,
                                       ASTContext &AST) {
  for (const NamedDecl *Each : AST.getTranslationUnitDecl()->lookup(
           AST.DeclarationNames.getCXXOperatorName(Operator)))
    if (const auto *Function = dyn_cast<FunctionDecl>(Each))
      if (AST.hasSameType(Function->getType(), E.getCallee()->getType()))
        return Function;
  return nullptr;
}

ArrayRef<const Expr *> argumentsOf(const CallExpr &E) {
  return {E.getArgs(), E.getNumArgs()};
}

} // namespace

Call Walker::callOf(GlobalDecl Function, SourceLocation At) const {
  const auto &D = *cast<FunctionDecl>(Function.getDecl());
  const Target To = Target::function(Function);
  const bool Throws = AST.getLangOpts().Exceptions && mayThrow(D.getType()) &&
                      !D.hasAttr<NoThrowAttr>() && !hasNoEffect(D) &&
                      !Unit.CannotThrow(To);
  return {To, At, Throws, !D.isNoReturn(),
          Throws && isAlwaysInlined(D) && inlinesQuietly(Function)};
}

bool Walker::inlinesQuietly(GlobalDecl Function) const {
  const Target::Identity Key = Target::function(Function).identity();
  const FunctionDecl *Body = bodyOf(cast<FunctionDecl>(Function.getDecl()));
  if (Unit.Quiet.try_emplace(Key, false).second && Body != nullptr &&
      Body->doesThisDeclarationHaveABody()) {
    std::vector<Reference> Unused;
    const Reach Thrown =
        Walker(Unit, Unused).walkFunction(Function.getWithDecl(Body));
    Unit.Quiet[Key] = Thrown != Reach::Live;
  }
  return Unit.Quiet.lookup(Key);
}

std::optional<Call> Walker::destructorOf(QualType Type, CXXDtorType Variant,
                                         SourceLocation At) const {
  const CXXRecordDecl *Class =
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!Class || !Class->hasDefinition() || Class->hasTrivialDestructor() ||
      !Class->getDestructor())
    return std::nullopt;
  return callOf({Class->getDestructor(), Variant}, At);
}

void Walker::destroyOn(Exit Kind, QualType Type, SourceLocation At,
                       CXXDtorType Variant) {
  if (Kind == Exit::Undo && !AST.getLangOpts().Exceptions)
    return;
  if (const std::optional<Call> Destructor = destructorOf(Type, Variant, At))
    Path.push(Kind, *Destructor);
}

void Walker::callRuntime(const char *Name, SourceLocation At, bool MayThrow,
                         bool Returns) {
  Path.call({Target::runtime(Name), At, MayThrow, Returns});
}

void Walker::callIndirectly(QualType Callee, SourceLocation At) {
  const auto *Type = Callee.isNull() ? nullptr : Callee->getAs<FunctionType>();
  if (Type)
    Path.call({{}, At, mayThrow(Callee), !Type->getNoReturnAttr()});
}

void Walker::arguments(ArrayRef<const Expr *> Arguments) {
  for (const Expr *Argument : Arguments) {
    const RecordDecl *Record = Argument->getType()->getAsRecordDecl();
    expression(Argument, Record && Record->isParamDestroyedInCallee()
                             ? Use::InPlace
                             : Use::Value);
  }
}

void Walker::callDirectly(GlobalDecl Function, ArrayRef<const Expr *> Arguments,
                          SourceLocation At, Use How) {
  const auto &D = *cast<FunctionDecl>(Function.getDecl());
  const Call Direct = callOf(Function, At);
  Path.announce(Direct);
  arguments(Arguments);
  ++(D.hasBody() ? Knowable : Unknowable);
  // Even without optimization, the back end drops a call that does nothing.
  if (hasNoEffect(D) && How == Use::Ignored)
    return;
  const bool Certain = Path.Certain;
  Path.Certain &= !hasNoEffect(D);
  Path.call(Direct);
  Path.Certain = Certain && !Unit.Ends.mayNotReturn(D, Arguments);
}

void Walker::call(const CallExpr &E, Use How) {
  const Expr &Callee = *E.getCallee()->IgnoreParens();
  const auto *Function = dyn_cast_if_present<FunctionDecl>(
      isa<BinaryOperator>(Callee) ? nullptr : E.getCalleeDecl());
  const auto *Method = dyn_cast_if_present<CXXMethodDecl>(Function);
  if (Method && Method->isImplicitObjectMemberFunction())
    return callMethod(E, *Method, How);
  const unsigned ID = Function ? Function->getBuiltinID() : 0;
  const llvm::SaveAndRestore Folded(
      Path.Folded, Path.Folded || (ID != 0 && isConstantMath(E, ID, AST)));
  if (ID != 0 && callBuiltin(E, *Function))
    return;
  if (!Function) {
    expression(&Callee);
    arguments(argumentsOf(E));
    const auto *Binding = dyn_cast<BinaryOperator>(&Callee);
    const bool ToMember = Binding && Binding->isPtrMemOp();
    return callIndirectly(
        (ToMember ? *Binding->getRHS() : Callee).getType()->getPointeeType(),
        E.getExprLoc());
  }
  const Expr &Name = *Callee.IgnoreParenImpCasts();
  if (const auto *Member = dyn_cast<MemberExpr>(&Name))
    expression(Member->getBase(), Use::Ignored);
  callDirectly(Function, argumentsOf(E), Name.getExprLoc(), How);
}

void Walker::callMethod(const CallExpr &E, const CXXMethodDecl &Method,
                        Use How) {
  ArrayRef<const Expr *> Arguments = argumentsOf(E);
  const auto *Member = dyn_cast<MemberExpr>(E.getCallee()->IgnoreParens());
  const Expr &Object = Member ? *Member->getBase() : *Arguments.consume_front();
  const SourceLocation At = E.getExprLoc();
  const CXXMethodDecl *Callee = &Method;
  if (Method.isVirtual() && !(Member && Member->hasQualifier()))
    Callee = devirtualize(Method, Object);
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&E);
  if (Operator && Operator->isAssignmentOp())
    arguments(std::exchange(Arguments, {}));
  const bool Looks = (How == Use::Load || How == Use::View) && E.isGLValue();
  const bool Reads = (Looks || isLookup(Method)) && hasConstOverload(Method);
  expression(&Object, Reads ? Use::View : Use::Value);
  if (!Callee || isBitwise(*Callee)) {
    arguments(Arguments);
    if (!Callee)
      callVirtually(Method, Object, At);
    return;
  }
  const auto *Destructor = dyn_cast<CXXDestructorDecl>(Callee);
  callDirectly(Destructor ? GlobalDecl(Destructor, Dtor_Complete)
                          : GlobalDecl(Callee),
               Arguments, At, How);
}

void Walker::callVirtually(const CXXMethodDecl &Method, const Expr &Object,
                           SourceLocation At) {
  const CXXMethodDecl *Own = overriderWhileBuilding(Method, Object, Current);
  if (!Own && Path.State == Reach::Live && !isa<CXXDestructorDecl>(Method))
    Path.refer(Target::function(&Method).as(Target::VirtualCall), At,
               Strength::Mention, Action::Call);
  callIndirectly(Method.getType(), At);
  if (Own)
    Path.refer(Target::function(Own), At, Strength::Incidental, Action::Call);
}

bool Walker::callBuiltin(const CallExpr &E, const FunctionDecl &Callee) {
  const unsigned ID = Callee.getBuiltinID();
  const Builtin::Context &Builtins = AST.BuiltinInfo;
  if (Callee.isInlineBuiltinDeclaration() &&
      !declaresSameEntity(&Callee, Current.getDecl()))
    return false;
  const bool Library =
      Builtins.isLibFunction(ID) || Builtins.isPredefinedLibFunction(ID);
  Expr::EvalResult Result;
  if (Builtins.isUnevaluated(ID) || ID == Builtin::BI__builtin_assume ||
      (E.isPRValue() && E.getType()->isArithmeticType() &&
       E.EvaluateAsRValue(Result, AST) && !Result.HasSideEffects))
    return true;
  StringRef Name = Callee.getName();
  const bool Prefixed = Name.consume_front(BuiltinPrefix);
  const bool Calls =
      Library && !Builtins.isInStdNamespace(ID) &&
      !isExpanded(Name, Builtins.isConst(ID) || !AST.getLangOpts().MathErrno);
  if (Calls && !Prefixed)
    return false;
  arguments(argumentsOf(E));
  const SourceLocation At = E.getExprLoc();
  if (Calls) {
    callRuntime(Callee.getIdentifier()->getNameStart() +
                    (Prefixed ? BuiltinPrefix.size() : 0),
                At, !Builtins.isNoThrow(ID), !Builtins.isNoReturn(ID));
  } else if (ID == Builtin::BI__builtin_char_memchr) {
    callRuntime("memchr", At);
  } else if (ID == Builtin::BI__builtin_unreachable) {
    Path.lower(Reach::Dead);
  } else if (ID == Builtin::BI__builtin_operator_new ||
             ID == Builtin::BI__builtin_operator_delete) {
    const bool New = ID == Builtin::BI__builtin_operator_new;
    if (const auto *Function =
            allocationFunction(E, New ? OO_New : OO_Delete, AST))
      Path.call(callOf(Function, At));
  }
  return true;
}

void Walker::construct(const CXXConstructExpr &E) {
  const CXXConstructorDecl &Constructor = *E.getConstructor();
  if (E.isElidable() && AST.getLangOpts().ElideConstructors) {
    const Expr *Source = E.getArg(0)->IgnoreParenImpCasts();
    while (const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(Source))
      Source = Temporary->getSubExpr();
    return expression(Source, Use::InPlace);
  }
  if (isBitwise(Constructor)) {
    // Nothing is read from an empty object.
    if (E.getNumArgs() != 0)
      expression(E.getArg(0),
                 Constructor.getParent()->isEmpty() ? Use::Ignored : Use::View);
    return;
  }
  const size_t Depth = Path.depth();
  const bool Array = E.getType()->isArrayType();
  if (Array)
    destroyOn(Exit::Undo, E.getType(), E.getLocation());
  for (const auto [Index, Argument] : llvm::enumerate(E.arguments()))
    if (Argument->isLValue() && onlyStores(Constructor, Index))
      expression(Argument, Use::Address);
    else
      arguments(Argument);
  callConstructor(Constructor, E.getConstructionKind(), E.getLocation());
  if (Array)
    Path.popTo(Depth);
}

void Walker::callConstructor(const CXXConstructorDecl &Constructor,
                             CXXConstructionKind Kind, SourceLocation At) {
  CXXCtorType Variant = Ctor_Base;
  if (Kind == CXXConstructionKind::Complete)
    Variant = Ctor_Complete;
  else if (Kind == CXXConstructionKind::Delegating)
    Variant = Current.getCtorType();
  // An aggregate constructs its bases too, outside any constructor.
  if (Variant == Ctor_Base &&
      llvm::isa_and_present<CXXConstructorDecl>(Current.getDecl()) &&
      Current.getCtorType() == Ctor_Complete)
    passVTT(*Constructor.getParent(), At);
  if (!isBitwise(Constructor))
    Path.call(callOf({&Constructor, Variant}, At));
}

void Walker::passVTT(const CXXRecordDecl &Callee, SourceLocation At) {
  if (Callee.getNumVBases() == 0)
    return;
  const CXXRecordDecl *Class =
      cast<CXXMethodDecl>(Current.getDecl())->getParent();
  Path.refer(Target::of(Class, Target::VTT), At, Strength::Droppable);
}

void Walker::newExpression(const CXXNewExpr &E) {
  const SourceLocation At = E.getBeginLoc();
  expression(E.getArraySize().value_or(nullptr));
  for (const Expr *Argument : E.placement_arguments())
    expression(Argument);
  if (!E.getOperatorNew()->isReservedGlobalPlacementOperator())
    Path.call(callOf(E.getOperatorNew(), At));
  const size_t Depth = Path.depth();
  const FunctionDecl *Delete = E.getOperatorDelete();
  if (Delete && !Delete->isReservedGlobalPlacementOperator())
    Path.push(Exit::Undo, callOf(Delete, At));
  expression(E.getInitializer(), Use::InPlace);
  Path.commit(Depth);
}

void Walker::deleteExpression(const CXXDeleteExpr &E) {
  const SourceLocation At = E.getBeginLoc();
  const Expr &Object = *E.getArgument();
  expression(&Object);
  const Reach Before = Path.State;
  const Call Delete = callOf(E.getOperatorDelete(), At);
  std::optional<Call> Destroy =
      destructorOf(E.getDestroyedType(), Dtor_Complete, At);
  const bool Destroying = E.getOperatorDelete()->isDestroyingOperatorDelete();
  bool Frees = true;
  const auto *Destructor =
      Destroy ? cast<CXXDestructorDecl>(Destroy->To.function()) : nullptr;
  if (Destructor && Destructor->isVirtual() && !E.isArrayForm()) {
    const auto *Final = cast_if_present<CXXDestructorDecl>(
        Destructor->getDevirtualizedMethod(&Object, false));
    if (Destroying || !Final ||
        !declaresSameEntity(classOf(Object), Final->getParent())) {
      // The virtual table's destructor frees the object too.
      Destroy->To = {};
      Frees = E.isGlobalDelete();
    }
  } else if (Destroying) {
    Destroy.reset();
  }
  const size_t Depth = Path.depth();
  if (Frees)
    Path.push(Exit::Cleanup, Delete);
  if (Destroy)
    Path.call(*Destroy);
  Path.popTo(Depth);
  Path.join(Before);
}

} // namespace odrscan::symbols
