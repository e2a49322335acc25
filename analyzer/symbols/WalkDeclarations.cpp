#include "analyzer/symbols/Constants.h"
#include "analyzer/symbols/Linkage.h"
#include "analyzer/symbols/Tables.h"
#include "analyzer/symbols/Walker.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

/// The class whose destructor \p Field runs, or null.
const CXXRecordDecl *destroyedClass(const FieldDecl &Field) {
  const CXXRecordDecl *Class =
      Field.getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  const bool Variant =
      Class && Class->isUnion() && Class->isAnonymousStructOrUnion();
  return Variant ? nullptr : Class;
}

bool runsNoCode(const CXXRecordDecl &Class, bool Complete);

/// Whether neither the destructor of \p Class nor one of its members' has any
/// statement.
bool hasEmptyDestructors(const CXXRecordDecl &Class) {
  return Class.getDestructor()->hasTrivialBody() &&
         llvm::all_of(Class.fields(), [](const FieldDecl *Field) {
           const CXXRecordDecl *Member = destroyedClass(*Field);
           return !Member || runsNoCode(*Member, true);
         });
}

bool runsNoCode(const CXXRecordDecl &Class, bool Complete) {
  if (Class.hasTrivialDestructor())
    return true;
  const auto Quiet = [](const CXXBaseSpecifier &Base) {
    return runsNoCode(*Base.getType()->getAsCXXRecordDecl(), false);
  };
  return hasEmptyDestructors(Class) &&
         llvm::all_of(Class.bases(),
                      [&](const CXXBaseSpecifier &Base) {
                        return Base.isVirtual() || Quiet(Base);
                      }) &&
         (!Complete || llvm::all_of(Class.vbases(), Quiet));
}

/// Whether the automatic \p Var is filled from constant data.
bool isCopiedFromData(const VarDecl &Var) {
  ASTContext &AST = Var.getASTContext();
  if (Var.mightBeUsableInConstantExpressions(AST) && Var.evaluateValue())
    return true;
  const QualType Type = Var.getType();
  return (Type->isArrayType() || Type->isRecordType()) && Type.isPODType(AST) &&
         Var.getInit()->isConstantInitializer(AST, false);
}

/// Whether \p Var has a flag that says if it has been initialized.
bool isGuarded(const VarDecl &Var) {
  return Var.isStaticLocal() || Var.isWeak() ||
         !isUniqueGVALinkage(
             Var.getASTContext().GetGVALinkageForVariable(&Var));
}

/// Whether threads may race for the initialization of \p Var.
bool isLocked(const VarDecl &Var) {
  const bool Inline =
      Var.isInline() &&
      !isTemplateInstantiation(Var.getTemplateSpecializationKind());
  return Var.getASTContext().getLangOpts().ThreadsafeStatics &&
         (Var.isStaticLocal() || Inline) &&
         Var.getTLSKind() == VarDecl::TLS_None;
}

} // namespace

Reach Walker::walkFunction(GlobalDecl Function) {
  const auto &D = *cast<FunctionDecl>(Function.getDecl());
  Current = Function;
  Exported =
      !D.isInlined() && !D.isTemplateInstantiation() && D.isExternallyVisible();
  exceptionSpecification(D);
  for (const ParmVarDecl *Parameter : D.parameters()) {
    arrayBounds(Parameter->getOriginalType());
    const RecordDecl *Record = Parameter->getType()->getAsRecordDecl();
    if (Record && Record->isParamDestroyedInCallee())
      destroyOn(Exit::Cleanup, Parameter->getType(), Parameter->getLocation());
  }
  const auto *Method = dyn_cast<CXXMethodDecl>(&D);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&D))
    constructor(*Constructor);
  else if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(&D))
    destructor(*Destructor);
  else if (Method && Method->isLambdaStaticInvoker())
    lambdaInvoker(*Method);
  else
    statement(D.getBody());
  Path.popTo(0);
  return Path.throws();
}

void Walker::exceptionSpecification(const FunctionDecl &Function) {
  const auto *Type = Function.getType()->getAs<FunctionProtoType>();
  if (!Type || !AST.getLangOpts().CXXExceptions)
    return;
  const SourceLocation At = Function.getLocation();
  const ExceptionSpecificationType Kind = Type->getExceptionSpecType();
  if (Kind == EST_Dynamic ||
      (Kind == EST_DynamicNone && !AST.getLangOpts().CPlusPlus17)) {
    for (const QualType Allowed : Type->exceptions())
      Path.refer(
          Target::typeInfo(Allowed.getNonReferenceType().getUnqualifiedType()),
          At, Strength::Droppable);
    Path.push(Exit::Undo, {Target::runtime("__cxa_call_unexpected"), At});
  } else if (!isUnresolvedExceptionSpec(Kind) && Type->isNothrow()) {
    Path.push(Exit::NoExceptions, {{}, At});
  }
}

void Walker::constructor(const CXXConstructorDecl &Constructor) {
  const CXXRecordDecl &Class = *Constructor.getParent();
  const bool Complete = Current.getCtorType() == Ctor_Complete;
  const auto *Try = dyn_cast<CXXTryStmt>(Constructor.getBody());
  tryBlock(Try, true, [&] {
    for (const CXXCtorInitializer *Init : Constructor.inits())
      if (!Init->isBaseInitializer() || !Init->isBaseVirtual() ||
          (Complete && !Class.isAbstract()))
        initializer(*Init);
    if (!Constructor.isDelegatingConstructor())
      visitTablePointers(Class, !Complete, [&](Target Table) {
        Path.refer(Table, Constructor.getLocation());
      });
    statement(Try ? Try->getTryBlock() : Constructor.getBody());
  });
}

void Walker::initializer(const CXXCtorInitializer &Init) {
  initialize(Init.getInit());
  const SourceLocation At = Current.getDecl()->getLocation();
  if (Init.isAnyMemberInitializer()) {
    destroyOn(Exit::Undo, Init.getAnyMember()->getType(), At);
    return;
  }
  const bool Complete =
      Init.isDelegatingInitializer() && Current.getCtorType() == Ctor_Complete;
  destroyOn(Exit::Undo, Init.getTypeSourceInfo()->getType(), At,
            Complete ? Dtor_Complete : Dtor_Base);
}

void Walker::destructor(const CXXDestructorDecl &Destructor) {
  const CXXRecordDecl &Class = *Destructor.getParent();
  const SourceLocation At = Destructor.getLocation();
  const CXXDtorType Variant = Current.getDtorType();
  // No complete object of an abstract class exists, so these variants trap.
  if (Variant != Dtor_Base && Class.isAbstract())
    return;
  if (Variant == Dtor_Deleting) {
    const FunctionDecl *Delete = Destructor.getOperatorDelete();
    Path.push(Exit::Cleanup, callOf(Delete, At));
    if (!Delete->isDestroyingOperatorDelete())
      Path.call(callOf({&Destructor, Dtor_Complete}, At));
    return;
  }
  const auto *Try = dyn_cast<CXXTryStmt>(Destructor.getBody());
  tryBlock(Try, true, [&] {
    if (Variant == Dtor_Complete)
      destroyParts(Class, true, At);
    if (Variant == Dtor_Complete && !Try) {
      passVTT(Class, At);
      Path.call(callOf({&Destructor, Dtor_Base}, At));
      return;
    }
    destroyParts(Class, false, At);
    if (Class.isDynamicClass() && !Class.isEffectivelyFinal() &&
        !hasEmptyDestructors(Class))
      visitTablePointers(Class, Variant == Dtor_Base, [&](Target Table) {
        Path.refer(Table, At, Strength::Droppable);
      });
    statement(Try ? Try->getTryBlock() : Destructor.getBody());
  });
}

void Walker::destroyParts(const CXXRecordDecl &Class, bool Complete,
                          SourceLocation At) {
  for (const CXXBaseSpecifier &Base : Complete ? Class.vbases() : Class.bases())
    if (Complete || !Base.isVirtual())
      destroyOn(Exit::Cleanup, Base.getType(), At, Dtor_Base);
  if (Complete || Class.isUnion())
    return;
  for (const FieldDecl *Field : Class.fields())
    if (destroyedClass(*Field))
      destroyOn(Exit::Cleanup, Field->getType(), At);
}

void Walker::lambdaInvoker(const CXXMethodDecl &Invoker) {
  const FunctionDecl *Operator = Invoker.getParent()->getLambdaCallOperator();
  if (FunctionTemplateDecl *Generic =
          Operator->getDescribedFunctionTemplate()) {
    void *Position = nullptr;
    Operator = Generic->findSpecialization(
        Invoker.getTemplateSpecializationArgs()->asArray(), Position);
  }
  Path.call(callOf(Operator, Invoker.getLocation()));
}

void Walker::walkVariable(const VarDecl &Var) {
  Exported = Var.isExternallyVisible() && !Var.isInline();
  staticVariable(Var);
  Path.popTo(0);
}

void Walker::declaration(const Decl &D) {
  if (const auto *Alias = dyn_cast<TypedefNameDecl>(&D))
    arrayBounds(Alias->getUnderlyingType());
  const auto *Var = dyn_cast<VarDecl>(&D);
  if (!Var || Var->hasExternalStorage())
    return;
  if (Var->hasLocalStorage()) {
    automaticVariable(*Var);
  } else {
    const Reach Before = std::exchange(Path.State, Reach::Live);
    Path.refer(Target::of(Var), Var->getLocation(), Strength::Mention);
    Path.State = Before;
    staticVariable(*Var);
  }
  if (const auto *Decomposition = dyn_cast<DecompositionDecl>(Var))
    for (const BindingDecl *Binding : Decomposition->flat_bindings())
      if (const VarDecl *Holder = Binding->getHoldingVar())
        declaration(*Holder);
}

void Walker::automaticVariable(const VarDecl &Var) {
  if (Path.State == Reach::None)
    return;
  const SourceLocation At = Var.getLocation();
  arrayBounds(Var.getType());
  const size_t Outer = Extended.size();
  if (Var.hasInit() && isCopiedFromData(Var))
    constant(Var);
  else
    expression(Var.getInit(),
               Var.hasInit() && Locals.onlyViews(Var, *Var.getInit())
                   ? Use::View
                   : Use::InPlace);
  for (const Call &Destructor : llvm::drop_begin(Extended, Outer))
    Path.push(Exit::Cleanup, Destructor);
  Extended.truncate(Outer);
  if (Var.needsDestruction(AST) != QualType::DK_none)
    destroyOn(Exit::Cleanup, Var.getType(), At);
  if (const auto *Cleanup = Var.getAttr<CleanupAttr>())
    Path.push(Exit::Cleanup, callOf(Cleanup->getFunctionDecl(), At));
}

void Walker::constant(const VarDecl &Var) {
  const Strength Hold =
      Var.isFileVarDecl() && Exported ? Strength::Firm : Strength::Droppable;
  visitConstant(Var, [&](Target Address) {
    Path.refer(Address, Var.getLocation(), Hold);
  });
}

void Walker::staticVariable(const VarDecl &Var) {
  if (hasConstantValue(Var))
    constant(Var);
  if (!isDynamic(Var))
    return;
  const SourceLocation At = Var.getLocation();
  if (isGuarded(Var))
    Path.refer(Target::of(&Var, Target::Guard), At);
  const size_t Depth = Path.depth();
  const Reach Before = Path.State;
  if (isLocked(Var)) {
    callRuntime("__cxa_guard_acquire", At);
    Path.push(Exit::Undo, {Target::runtime("__cxa_guard_abort"), At});
  }
  runInitializer(Var);
  Path.popTo(Depth);
  if (isLocked(Var))
    callRuntime("__cxa_guard_release", At);
  Path.join(Before);
}

void Walker::runInitializer(const VarDecl &Var) {
  if (!hasConstantValue(Var))
    initialize(Var.getAnyInitializer());
  if (Var.needsDestruction(AST) != QualType::DK_none)
    destroyAtExit(Var, Var.getType());
}

void Walker::destroyAtExit(const VarDecl &Var, QualType Type) {
  const SourceLocation At = Var.getLocation();
  const std::optional<Call> Destructor = destructorOf(Type, Dtor_Complete, At);
  if (!Destructor || Var.isNoDestroy(AST))
    return;
  Path.refer(Destructor->To, At);
  const bool PerThread = Var.getTLSKind() != VarDecl::TLS_None;
  if (!PerThread && !Unit.Options.CXAAtExit) {
    callRuntime("atexit", At);
    return;
  }
  callRuntime(PerThread ? "__cxa_thread_atexit" : "__cxa_atexit", At);
  Path.refer({"__dso_handle", Target::RuntimeData}, At);
}

void Walker::arrayBounds(QualType Type) {
  while (!Type.isNull() && Type->isVariablyModifiedType()) {
    if (const VariableArrayType *Array = AST.getAsVariableArrayType(Type))
      expression(Array->getSizeExpr());
    const ArrayType *Array = AST.getAsArrayType(Type);
    Type = Array ? Array->getElementType() : Type->getPointeeType();
  }
}

} // namespace odrscan::symbols
