#include "analyzer/record/Identity.h"
#include "analyzer/record/Formula.h"
#include "analyzer/record/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprConcepts.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace odrscan {

Hash Identity::of(const Decl *D) {
  if (const auto *Template = dyn_cast<RedeclarableTemplateDecl>(D))
    D = Template->getTemplatedDecl();
  const auto *Named = dyn_cast<NamedDecl>(D);
  if (!Named)
    return 0;
  // The declarations of a function template outside a class can be written in
  // different ways, and which comes first depends on the order of includes.
  if (!isa<FunctionDecl>(D) || !D->isTemplated() || Named->isCXXClassMember())
    Named = cast<NamedDecl>(D->getCanonicalDecl());
  if (const auto Found = Known.find(Named); Found != Known.end())
    return Found->second;
  // A lambda in a function's signature leads back to the function.
  Known[Named] = 0;
  const Hash Value = compute(Named);
  Known[Named] = Value;
  return Value;
}

Hash Identity::ofName(const NamedDecl *D) {
  if (const IdentifierInfo *Name = D->getIdentifier())
    return hashText(Name->getName());
  if (const auto *Conversion = dyn_cast<CXXConversionDecl>(D))
    return of(Conversion->getConversionType());
  if (isa<CXXConstructorDecl, CXXDestructorDecl>(D))
    return hashText(isa<CXXDestructorDecl>(D) ? "~" : "()");
  if (const auto *Tag = dyn_cast<TagDecl>(D))
    if (const TypedefNameDecl *Name = Tag->getTypedefNameForAnonDecl())
      return hashText(Name->getName());
  // An unnamed member type goes by the member that is declared with it.
  if (isa<TagDecl>(D) && D->isCXXClassMember())
    if (const auto *Member =
            dyn_cast_or_null<FieldDecl>(D->getNextDeclInContext()))
      return combine(hashText(Member->getName()), 0);
  return hashText(D->getDeclName().getAsString());
}

template <typename Partial, typename Specialization>
Hash Identity::ofSpecialization(const NamedDecl *D) {
  if (const auto *Written = dyn_cast<Partial>(D)) {
    Hash State = of(Written->getTemplateParameters());
    if (const auto *Arguments = Written->getTemplateArgsAsWritten())
      for (const TemplateArgumentLoc &Argument : Arguments->arguments())
        State = combine(State, of(Argument.getArgument()));
    return State;
  }
  const auto *Made = dyn_cast<Specialization>(D);
  return Made ? of(Made->getTemplateArgs().asArray()) : 0;
}

Hash Identity::compute(const NamedDecl *D) {
  const DeclContext *Scope = D->getDeclContext()->getRedeclContext();
  const auto *Function = dyn_cast<FunctionDecl>(D);
  const auto *Variable = dyn_cast<VarDecl>(D);
  if ((Function && Function->isExternC()) ||
      (Variable && Variable->isExternC()))
    return ofName(D);

  Hash State = combine(of(cast<Decl>(Scope)), ofName(D),
                       D->getDescribedTemplate() != nullptr);
  if (const auto *Tags = D->getAttr<AbiTagAttr>())
    for (const StringRef Tag : Tags->tags())
      State = combine(State, hashText(Tag));
  if (Function)
    return combine(State, ofFunction(Function));
  return combine(State,
                 ofSpecialization<ClassTemplatePartialSpecializationDecl,
                                  ClassTemplateSpecializationDecl>(D),
                 ofSpecialization<VarTemplatePartialSpecializationDecl,
                                  VarTemplateSpecializationDecl>(D));
}

Hash Identity::ofFunction(const FunctionDecl *Function) {
  if (const auto *Arguments = Function->getTemplateSpecializationArgs())
    return combine(ofParameters(Function), of(Arguments->asArray()));
  Hash State = ofParameters(Function);
  if (!Function->isTemplated())
    return State;
  if (const auto *Template = Function->getDescribedFunctionTemplate())
    State = combine(State, of(Template->getTemplateParameters()),
                    of(Function->getDeclaredReturnType()));
  // Each class template's friends are its own, though they share a namespace.
  if (Function->getFriendObjectKind() != Decl::FOK_None &&
      Function->getLexicalDeclContext()->isDependentContext())
    State = combine(State, of(cast<Decl>(Function->getLexicalDeclContext())));
  for (const auto *Condition : Function->specific_attrs<EnableIfAttr>())
    State = combine(State, of(Condition->getCond()));
  return combine(State,
                 of(Function->getTrailingRequiresClause().ConstraintExpr));
}

Hash Identity::ofParameters(const FunctionDecl *Function) {
  const auto *Prototype = Function->getType()->getAs<FunctionProtoType>();
  return Prototype ? ofPrototype(Prototype) : 0;
}

Hash Identity::ofPrototype(const FunctionProtoType *Prototype) {
  Hash State = combine(Prototype->getMethodQuals().getCVRQualifiers(),
                       Prototype->getRefQualifier(), Prototype->isVariadic());
  for (const QualType Parameter : Prototype->getParamTypes())
    State = combine(State, of(Parameter.getUnqualifiedType()));
  return State;
}

Hash Identity::of(QualType T) {
  if (T.isNull())
    return 0;
  if (!T->isInstantiationDependentType())
    T = T.getCanonicalType();
  const Type *Bare = T.getTypePtr();
  Hash Value = Known.lookup(Bare);
  if (Value == 0) {
    Value = compute(Bare);
    Known[Bare] = Value;
  }
  const unsigned Qualifiers = T.getLocalCVRQualifiers();
  return Qualifiers ? combine(Value, Qualifiers) : Value;
}

Hash Identity::compute(const Type *T) {
  const Hash Kind = hashText(T->getTypeClassName());
  if (const auto *Builtin = dyn_cast<BuiltinType>(T)) {
    PrintingPolicy Policy = Context.getPrintingPolicy();
    Policy.Bool = true;
    return hashText(Builtin->getName(Policy));
  }
  if (const auto *Tag = dyn_cast<TagType>(T))
    return of(Tag->getDecl());
  if (const auto *Member = dyn_cast<MemberPointerType>(T))
    return combine(Kind, of(Member->getPointeeType()),
                   of(Member->getQualifier()));
  if (isa<PointerType, ReferenceType>(T))
    return combine(Kind, of(T->getPointeeType()));
  if (const auto *Array = dyn_cast<ArrayType>(T)) {
    const auto *Fixed = dyn_cast<ConstantArrayType>(T);
    const auto *Open = dyn_cast<DependentSizedArrayType>(T);
    return combine(Kind, of(Array->getElementType()),
                   Fixed ? Fixed->getZExtSize() : 0,
                   Open ? of(Open->getSizeExpr()) : 0);
  }
  // Before C++17, noexcept is no part of a type. It only tells templates apart.
  if (const auto *Prototype = dyn_cast<FunctionProtoType>(T))
    return combine(Kind, of(Prototype->getReturnType()), ofPrototype(Prototype),
                   Prototype->getCallConv(),
                   Prototype->hasDependentExceptionSpec()
                       ? of(Prototype->getNoexceptExpr())
                       : T->isDependentType() &&
                             Prototype->hasNoexceptExceptionSpec());
  if (T->isInstantiationDependentType())
    return ofDependent(T);
  return hashText(nameOf(QualType(T, 0), Context));
}

Hash Identity::ofDependent(const Type *T) {
  const Hash Kind = hashText(T->getTypeClassName());
  if (const auto *Parameter = dyn_cast<TemplateTypeParmType>(T))
    return combine(Kind, Parameter->getDepth(), Parameter->getIndex());
  if (const auto *Made = dyn_cast<TemplateSpecializationType>(T))
    return combine(of(Made->getTemplateName()), of(Made->template_arguments()));
  if (const auto *Name = dyn_cast<DependentNameType>(T))
    return combine(of(Name->getQualifier()),
                   hashText(Name->getIdentifier()->getName()));
  if (const auto *Pack = dyn_cast<PackExpansionType>(T))
    return combine(Kind, of(Pack->getPattern()));
  if (const auto *Query = dyn_cast<DecltypeType>(T))
    return combine(Kind, of(Query->getUnderlyingExpr()));
  const QualType Inner = T->getLocallyUnqualifiedSingleStepDesugaredType();
  if (Inner.getTypePtr() != T && !isa<AutoType>(T))
    return of(Inner);
  return hashText(nameOf(QualType(T, 0), Context));
}

Hash Identity::of(const TemplateArgument &Argument) {
  switch (Argument.getKind()) {
  case TemplateArgument::Null:
    return 0;
  case TemplateArgument::Type:
    return of(Argument.getAsType());
  case TemplateArgument::Declaration:
    if (const auto *Object =
            dyn_cast<TemplateParamObjectDecl>(Argument.getAsDecl()))
      return hashText(
          Object->getValue().getAsString(Context, Object->getType()));
    return of(Argument.getAsDecl());
  case TemplateArgument::NullPtr:
    return of(Argument.getNullPtrType());
  case TemplateArgument::Integral:
    return combine(of(Argument.getIntegralType()),
                   hashText(llvm::toString(Argument.getAsIntegral(), 10)));
  case TemplateArgument::StructuralValue:
    if (Argument.getAsStructuralValue().isFloat())
      return hashText(textOf(Argument.getAsStructuralValue().getFloat()));
    return hashText(Argument.getAsStructuralValue().getAsString(
        Context, Argument.getStructuralValueType()));
  case TemplateArgument::Template:
  case TemplateArgument::TemplateExpansion:
    return of(Argument.getAsTemplateOrTemplatePattern());
  case TemplateArgument::Expression:
    return of(Argument.getAsExpr());
  case TemplateArgument::Pack:
    return of(Argument.pack_elements());
  }
  llvm_unreachable("unknown kind of template argument");
}

Hash Identity::of(ArrayRef<TemplateArgument> Arguments) {
  Hash State = hashText("<>");
  for (const TemplateArgument &Argument : Arguments)
    State = combine(State, of(Argument));
  return State;
}

Hash Identity::of(const TemplateParameterList *Parameters) {
  Hash State = of(Parameters->getRequiresClause());
  for (const NamedDecl *Parameter : *Parameters) {
    State = combine(State, hashText(Parameter->getDeclKindName()),
                    Parameter->isParameterPack());
    if (const auto *Value = dyn_cast<NonTypeTemplateParmDecl>(Parameter))
      State = combine(State, of(Value->getType()));
    else if (const auto *Template =
                 dyn_cast<TemplateTemplateParmDecl>(Parameter))
      State = combine(State, of(Template->getTemplateParameters()));
    else if (const TypeConstraint *Constraint =
                 cast<TemplateTypeParmDecl>(Parameter)->getTypeConstraint())
      State =
          combine(State, of(Constraint->getImmediatelyDeclaredConstraint()));
  }
  return State;
}

Hash Identity::of(TemplateName Name) {
  const TemplateDecl *Template = Name.getAsTemplateDecl();
  if (const auto *Parameter =
          dyn_cast_or_null<TemplateTemplateParmDecl>(Template))
    return combine(Parameter->getDepth(), Parameter->getIndex());
  if (Template)
    return of(Template);
  const DependentTemplateName *Dependent = Name.getAsDependentTemplateName();
  if (!Dependent || !Dependent->getName().getIdentifier())
    return 0;
  return combine(of(Dependent->getQualifier()),
                 hashText(Dependent->getName().getIdentifier()->getName()));
}

Hash Identity::of(NestedNameSpecifier Qualifier) {
  if (Qualifier.getKind() != NestedNameSpecifier::Kind::Type)
    return 0;
  return of(QualType(Qualifier.getAsType(), 0));
}

Hash Identity::of(const Expr *E) {
  if (!E)
    return 0;
  E = E->IgnoreParenImpCasts();
  if (const auto *Check = dyn_cast<ConceptSpecializationExpr>(E))
    return combine(of(Check->getNamedConcept()),
                   of(Check->getTemplateArguments()));
  const Formula Parts = formulaOf(E, Context);
  Hash State = Parts.Words;
  for (const NamedDecl *Named : Parts.Names)
    State = combine(State, of(Named));
  return State;
}

} // namespace odrscan
