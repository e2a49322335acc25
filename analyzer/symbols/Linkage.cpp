#include "analyzer/symbols/Linkage.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

/// The declaration that defines \p D as another name of a symbol, or null.
template <typename Declaration>
const Declaration *aliasOf(const Declaration *D) {
  for (const Declaration *Each : D->redecls())
    if (Each->hasAttrs() && Each->hasDefiningAttr() &&
        !Each->template hasAttr<WeakRefAttr>())
      return Each;
  return nullptr;
}

Linkage ofAlias(const ValueDecl &Alias) {
  if (!Alias.isExternallyVisible())
    return Linkage::Local;
  return Alias.isWeak() ? Linkage::Weak : Linkage::Strong;
}

Linkage ofDefinition(const ValueDecl &D, GVALinkage Kind, bool Instantiated) {
  if (Kind == GVA_Internal)
    return Linkage::Local;
  if (D.getMostRecentDecl()->hasAttr<WeakAttr>())
    return Linkage::Weak;
  if (Kind == GVA_AvailableExternally)
    return Linkage::Elsewhere;
  if (Kind == GVA_StrongExternal && !D.hasAttr<SelectAnyAttr>())
    return Linkage::Strong;
  return Kind == GVA_StrongODR && Instantiated ? Linkage::Instantiation
                                               : Linkage::Merged;
}

/// Whether the C++ runtime holds the type information of \p Type.
bool isFundamental(QualType Type) {
  if (const auto *Pointer = dyn_cast<PointerType>(Type)) {
    Type = Pointer->getPointeeType();
    Type.removeLocalConst();
  }
  const auto *Builtin = dyn_cast<BuiltinType>(Type);
  if (!Builtin || Type.hasQualifiers())
    return false;
  return Builtin->isVoidType() || Builtin->isNullPtrType() ||
         Builtin->isInteger() ||
         (Builtin->isFloatingPoint() && !Builtin->isBFloat16Type());
}

bool reachesIncompleteClass(QualType Type) {
  if (const auto *Member = dyn_cast<MemberPointerType>(Type))
    if (!Member->getMostRecentCXXRecordDecl()->hasDefinition())
      return true;
  if (isa<PointerType, MemberPointerType>(Type))
    return reachesIncompleteClass(Type->getPointeeType());
  return Type->isRecordType() && Type->isIncompleteType();
}

const VarDecl *extendingVariable(Target Temporary) {
  return cast<VarDecl>(
      Temporary.subject<MaterializeTemporaryExpr>()->getExtendingDecl());
}

const NamedDecl *ownerOfVariable(const VarDecl *Var) {
  const VarDecl *Definition = definitionOf(Var);
  return Definition ? Definition : Var->getMostRecentDecl();
}

const NamedDecl *ownerOfFunction(const FunctionDecl *Function) {
  if (const FunctionDecl *Definition = bodyOf(Function))
    return Definition;
  const FunctionDecl *Alias = aliasOf(Function);
  return Alias ? Alias : Function->getMostRecentDecl();
}

} // namespace

const FunctionDecl *bodyOf(const FunctionDecl *Function) {
  const FunctionDecl *Definition = nullptr;
  return Function->hasBody(Definition) ? Definition : nullptr;
}

const VarDecl *definitionOf(const VarDecl *Var) {
  if (Var->getMostRecentDecl()->hasAttr<WeakRefAttr>())
    return nullptr;
  if (const VarDecl *Definition = Var->getDefinition())
    return Definition;
  for (const VarDecl *Each : Var->redecls())
    if (const VarDecl *Tentative = Each->getActingDefinition())
      return Tentative;
  return nullptr;
}

const NamedDecl *ownerOf(Target Subject) {
  switch (Subject.Kind) {
  case Target::Function:
  case Target::Thunk:
    return ownerOfFunction(Subject.function());
  case Target::Variable:
  case Target::Guard:
  case Target::ThreadWrapper:
  case Target::ThreadInit:
    return ownerOfVariable(Subject.variable());
  case Target::Temporary:
    return ownerOfVariable(extendingVariable(Subject));
  case Target::ParameterObject:
    return Subject.subject<TemplateParamObjectDecl>();
  case Target::VTable:
  case Target::VTT:
  case Target::ConstructionVTable:
    return Subject.record();
  case Target::TypeInfo:
  case Target::TypeName:
    return Subject.type()->getAsTagDecl();
  case Target::VirtualCall:
  case Target::Runtime:
  case Target::RuntimeData:
  case Target::Terminate:
    break;
  }
  return nullptr;
}

TemplateSpecializationKind specializationOf(const NamedDecl &D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return Function->getTemplateSpecializationKind();
  if (const auto *Var = dyn_cast<VarDecl>(&D))
    return Var->getTemplateSpecializationKind();
  const auto *Class = dyn_cast<CXXRecordDecl>(&D);
  return Class ? Class->getTemplateSpecializationKind() : TSK_Undeclared;
}

const NamedDecl *patternOf(const NamedDecl &D) {
  if (!isTemplateInstantiation(specializationOf(D)))
    return nullptr;
  if (const auto *Function = dyn_cast<FunctionDecl>(&D))
    return Function->getTemplateInstantiationPattern();
  const auto *Var = dyn_cast<VarDecl>(&D);
  return Var ? Var->getTemplateInstantiationPattern() : nullptr;
}

bool equalsBaseVariant(GlobalDecl Function) {
  const Decl *D = Function.getDecl();
  const bool Complete =
      (isa<CXXConstructorDecl>(D) && Function.getCtorType() == Ctor_Complete) ||
      (isa<CXXDestructorDecl>(D) && Function.getDtorType() == Dtor_Complete);
  return Complete && cast<CXXMethodDecl>(D)->getParent()->getNumVBases() == 0;
}

GlobalDecl baseVariantOf(GlobalDecl Function) {
  return isa<CXXConstructorDecl>(Function.getDecl())
             ? Function.getWithCtorType(Ctor_Base)
             : Function.getWithDtorType(Dtor_Base);
}

bool isAlwaysInlined(const FunctionDecl &Function) {
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function);
  if (Constructor && Constructor->isInheritingConstructor() &&
      Constructor->isVariadic())
    return true;
  return Function.hasAttr<AlwaysInlineAttr>() &&
         !Function.hasAttr<NoInlineAttr>();
}

Linkage Linkages::of(Target Subject) const {
  switch (Subject.Kind) {
  case Target::Function: {
    const Linkage Result = ofFunction(Subject.function());
    const bool Replaced =
        (Result == Linkage::Merged || Result == Linkage::Borrowed) &&
        equalsBaseVariant(Subject.entity());
    return Replaced ? Linkage::Local : Result;
  }
  case Target::Thunk:
    return ofFunction(Subject.function());
  case Target::Variable:
  case Target::Guard:
  case Target::ThreadInit:
    return ofVariable(Subject.variable());
  case Target::ThreadWrapper:
    return Subject.variable()->isExternallyVisible() ? Linkage::Merged
                                                     : Linkage::Local;
  case Target::Temporary:
    return ofTemporary(extendingVariable(Subject));
  case Target::ParameterObject:
    return ownerOf(Subject)->isExternallyVisible() ? Linkage::Merged
                                                   : Linkage::Local;
  case Target::VTable:
  case Target::VTT:
  case Target::ConstructionVTable:
    return ofVTable(Subject.record());
  case Target::TypeInfo:
  case Target::TypeName:
    return ofTypeInfo(Subject.type());
  case Target::Terminate:
    return Linkage::Merged;
  case Target::VirtualCall:
  case Target::Runtime:
  case Target::RuntimeData:
    break;
  }
  return Linkage::Elsewhere;
}

bool Linkages::isHeldBack(const NamedDecl &Instance) const {
  if (!NoImplicitTemplates || !Instance.isExternallyVisible())
    return false;
  if (const auto *Function = dyn_cast<FunctionDecl>(&Instance))
    return Function->getTemplateSpecializationKind() ==
               TSK_ImplicitInstantiation &&
           Function->isUserProvided() && !Function->isInlined();
  if (const auto *Var = dyn_cast<VarDecl>(&Instance))
    return Var->getTemplateSpecializationKind() == TSK_ImplicitInstantiation &&
           !Var->isInline();
  const auto *Class = dyn_cast<CXXRecordDecl>(&Instance);
  return Class &&
         Class->getTemplateSpecializationKind() == TSK_ImplicitInstantiation;
}

Linkage Linkages::ofFunction(const FunctionDecl *Function) const {
  const FunctionDecl *Definition = bodyOf(Function);
  if (!Definition) {
    const FunctionDecl *Alias = aliasOf(Function);
    return Alias ? ofAlias(*Alias) : Linkage::Elsewhere;
  }
  if (isHeldBack(*Definition))
    return Linkage::Elsewhere;
  const GVALinkage Kind = AST.GetGVALinkageForFunction(Definition);
  if (Kind == GVA_AvailableExternally && isAlwaysInlined(*Definition))
    return Linkage::Borrowed;
  return ofDefinition(*Definition, Kind, Definition->isTemplateInstantiation());
}

Linkage Linkages::ofVariable(const VarDecl *Var) const {
  const VarDecl *Definition = definitionOf(Var);
  if (!Definition || isHeldBack(*Definition))
    return Linkage::Elsewhere;
  if (Definition->hasAttr<AliasAttr>())
    return ofAlias(*Definition);
  const Linkage Result = ofDefinition(
      *Definition, AST.GetGVALinkageForVariable(Definition),
      isTemplateInstantiation(Definition->getTemplateSpecializationKind()));
  return Result == Linkage::Strong && isCommon(*Definition) ? Linkage::Common
                                                            : Result;
}

bool Linkages::isCommon(const VarDecl &Var) const {
  const bool Asked = Var.hasAttr<CommonAttr>() ||
                     (!Options.NoCommon && !Var.hasAttr<NoCommonAttr>());
  return Asked &&
         Var.isThisDeclarationADefinition() == VarDecl::TentativeDefinition &&
         !Var.hasAttr<SectionAttr>() && Var.getTLSKind() == VarDecl::TLS_None;
}

Linkage Linkages::ofTemporary(const VarDecl *Extending) const {
  const Linkage Result = ofVariable(Extending);
  if (Result != Linkage::Strong && Result != Linkage::Elsewhere)
    return Result;
  // Every unit sees an initializer that stands in its class.
  return Extending->getLexicalDeclContext()->isRecord() ? Linkage::Merged
                                                        : Linkage::Local;
}

Linkage Linkages::ofVTable(const CXXRecordDecl *Class) const {
  if (isHeldBack(*Class))
    return Linkage::Elsewhere;
  const bool Visible = Class->isExternallyVisible();
  switch (Class->getTemplateSpecializationKind()) {
  case TSK_ExplicitInstantiationDeclaration:
    return Linkage::Elsewhere;
  case TSK_ExplicitInstantiationDefinition:
    return Visible ? Linkage::Instantiation : Linkage::Local;
  case TSK_ImplicitInstantiation:
  case TSK_ExplicitSpecialization:
  case TSK_Undeclared:
    break;
  }
  if (!Visible)
    return Linkage::Local;
  const CXXMethodDecl *Key = AST.getCurrentKeyFunction(Class);
  if (!Key)
    return Linkage::Merged;
  const FunctionDecl *Definition = bodyOf(Key);
  if (!Definition)
    return Linkage::Elsewhere;
  return Definition->isInlined() ? Linkage::Merged : Linkage::Strong;
}

Linkage Linkages::ofTypeInfo(QualType Type) const {
  if (isFundamental(Type))
    return Linkage::Elsewhere;
  if (reachesIncompleteClass(Type))
    return Linkage::Local;
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (Class && Class->isDynamicClass() && AST.getLangOpts().RTTI)
    return ofVTable(Class->getDefinition());
  return isExternallyVisible(Type->getLinkage()) ? Linkage::Merged
                                                 : Linkage::Local;
}

} // namespace odrscan::symbols
