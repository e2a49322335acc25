#include "analyzer/symbols/Constants.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

bool holdsNoAddress(QualType Type) {
  const clang::Type *Element = Type->getBaseElementTypeUnsafe();
  return Element->isFloatingType() || Element->isAnyCharacterType();
}

bool isTriviallyConstructed(const Expr &Init) {
  const auto *Construction = dyn_cast<CXXConstructExpr>(&Init);
  return Construction && Construction->getConstructor()->isTrivial() &&
         Construction->getConstructor()->isDefaultConstructor();
}

/// Whether the initializer of \p Var is data as it is written, which spares
/// the evaluation of large tables and covers what only C allows.
bool isWrittenAsData(const VarDecl &Var) {
  ASTContext &AST = Var.getASTContext();
  if (!AST.getLangOpts().CPlusPlus)
    return true;
  return !Var.hasConstantInitialization() && Var.getType().isPODType(AST) &&
         Var.getInit()->isConstantInitializer(AST, false);
}

void visitData(const ASTContext &AST, const Expr *E, TargetSink Found) {
  E = E->IgnoreParens();
  if (isa<IntegerLiteral, StringLiteral, ImplicitValueInitExpr>(E) ||
      (E->isPRValue() && holdsNoAddress(E->getType())))
    return;
  Expr::EvalResult Result;
  const bool Aggregate = E->isPRValue() && (E->getType()->isArrayType() ||
                                            E->getType()->isRecordType());
  if (!Aggregate && (E->isGLValue() ? E->EvaluateAsLValue(Result, AST)
                                    : E->EvaluateAsRValue(Result, AST))) {
    visitValue(AST, Result.Val, E->getType(), Found);
    return;
  }
  for (const Stmt *Child : E->children())
    if (const auto *Part = dyn_cast_if_present<Expr>(Child))
      visitData(AST, Part, Found);
  const auto *List = dyn_cast<InitListExpr>(E);
  if (List && List->hasArrayFiller())
    visitData(AST, List->getArrayFiller(), Found);
  else if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(E))
    visitData(AST, Default->getExpr(), Found);
}

void visitBase(const ASTContext &AST, APValue::LValueBase Base,
               TargetSink Found) {
  if (const auto *D = Base.dyn_cast<const ValueDecl *>()) {
    visitAddress(*D, Found);
  } else if (const auto Info = Base.dyn_cast<TypeInfoLValue>()) {
    Found(Target::typeInfo(QualType(Info.getType(), 0)));
  } else if (const auto *E = Base.dyn_cast<const Expr *>()) {
    if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(E))
      visitData(AST, Literal->getInitializer(), Found);
    const auto *Temporary = dyn_cast<MaterializeTemporaryExpr>(E);
    if (Temporary && Temporary->getStorageDuration() > SD_Automatic)
      Found({Temporary, Target::Temporary});
  }
}

void visitMembers(const ASTContext &AST, const APValue &Value,
                  const RecordDecl &Record, TargetSink Found) {
  if (const auto *Class = dyn_cast<CXXRecordDecl>(&Record))
    for (const auto [Index, Base] : llvm::enumerate(Class->bases()))
      if (Index < Value.getStructNumBases() &&
          Value.getStructBase(Index).isStruct())
        visitMembers(AST, Value.getStructBase(Index),
                     *Base.getType()->getAsRecordDecl(), Found);
  for (const FieldDecl *Field : Record.fields())
    visitValue(AST, Value.getStructField(Field->getFieldIndex()),
               Field->getType(), Found);
}

void visitElements(const ASTContext &AST, const APValue &Value, QualType Type,
                   TargetSink Found) {
  if (holdsNoAddress(Type))
    return;
  const QualType Element = AST.getAsArrayType(Type)->getElementType();
  for (const unsigned Index : llvm::seq(Value.getArrayInitializedElts()))
    visitValue(AST, Value.getArrayInitializedElt(Index), Element, Found);
  if (Value.hasArrayFiller())
    visitValue(AST, Value.getArrayFiller(), Element, Found);
}

} // namespace

bool hasConstantValue(const VarDecl &Var) {
  const VarDecl *Initialized = nullptr;
  const Expr *Init = Var.getAnyInitializer(Initialized);
  return !Init || isTriviallyConstructed(*Init) ||
         isWrittenAsData(*Initialized) || Initialized->evaluateValue();
}

bool isDynamic(const VarDecl &Var) {
  return !hasConstantValue(Var) ||
         Var.needsDestruction(Var.getASTContext()) != QualType::DK_none;
}

bool needsThreadInit(const VarDecl &Var) {
  const ASTContext &AST = Var.getASTContext();
  const VarDecl &Latest = *Var.getMostRecentDecl();
  if (Latest.getTLSKind() != VarDecl::TLS_Dynamic || Var.isStaticLocal())
    return false;
  const Type *Element = Latest.getType()->getBaseElementTypeUnsafe();
  if (Element->isIncompleteType() ||
      Latest.needsDestruction(AST) != QualType::DK_none)
    return true;
  if (Latest.hasAttr<ConstInitAttr>())
    return false;
  const VarDecl *Initialized = Latest.getInitializingDeclaration();
  if (!Initialized || Latest.isWeak())
    return true;
  if (!Initialized->hasInit())
    return false;
  return isUniqueGVALinkage(AST.GetGVALinkageForVariable(&Latest))
             ? !Initialized->evaluateValue()
             : !Initialized->hasConstantInitialization();
}

void visitConstant(const VarDecl &Var, TargetSink Found) {
  const VarDecl *Initialized = nullptr;
  const Expr *Init = Var.getAnyInitializer(Initialized);
  if (!Init || holdsNoAddress(Var.getType()) || isTriviallyConstructed(*Init))
    return;
  if (isWrittenAsData(*Initialized))
    visitData(Var.getASTContext(), Init, Found);
  else if (const APValue *Value = Initialized->evaluateValue())
    visitValue(Var.getASTContext(), *Value, Initialized->getType(), Found);
}

void visitValue(const ASTContext &AST, const APValue &Value, QualType Type,
                TargetSink Found) {
  Type = Type.getAtomicUnqualifiedType();
  if (Value.isLValue()) {
    visitBase(AST, Value.getLValueBase(), Found);
  } else if (Value.isArray()) {
    visitElements(AST, Value, Type, Found);
  } else if (Value.isUnion() && Value.getUnionField()) {
    visitValue(AST, Value.getUnionValue(), Value.getUnionField()->getType(),
               Found);
  } else if (Value.isStruct()) {
    const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
    if (Class && Class->isDynamicClass())
      Found(Target::of(Class, Target::VTable));
    visitMembers(AST, Value, *Type->getAsRecordDecl(), Found);
  } else if (Value.isMemberPointer() && Value.getMemberPointerDecl()) {
    visitAddress(*Value.getMemberPointerDecl(), Found);
  }
}

void visitAddress(const ValueDecl &D, TargetSink Found) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D)) {
    // A pointer to a virtual function holds its slot.
    const auto *Method = dyn_cast<CXXMethodDecl>(Function);
    if (!Method || !Method->isVirtual())
      Found(Target::function(Function));
  } else if (const auto *Var = dyn_cast<VarDecl>(&D)) {
    if (Var->hasGlobalStorage() && Var->getStorageClass() != SC_Register)
      Found(Target::of(Var));
  } else if (const auto *Object = dyn_cast<TemplateParamObjectDecl>(&D)) {
    Found({Object, Target::ParameterObject});
  }
}

} // namespace odrscan::symbols
