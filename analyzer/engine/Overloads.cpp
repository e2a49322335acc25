#include "analyzer/engine/Overloads.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/IgnoreExpr.h"

using namespace clang;

namespace odrscan::engine {
namespace {

const Type *coreOf(QualType T) {
  return T.getNonReferenceType()
      .getCanonicalType()
      ->getPointeeOrArrayElementType();
}

bool anyBase(const Type *T, llvm::function_ref<bool(QualType)> Test) {
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  return Class && Class->hasDefinition() &&
         llvm::any_of(Class->bases(), [&](const CXXBaseSpecifier &Base) {
           return Test(Base.getType());
         });
}

bool isOrDerivesFrom(QualType T, const NamedDecl *Head) {
  return headOf(T) == Head || anyBase(coreOf(T), [Head](QualType Base) {
           return isOrDerivesFrom(Base, Head);
         });
}

bool anyAssociated(ArrayRef<TemplateArgument> Arguments,
                   const DeclContext *Namespace) {
  return llvm::any_of(Arguments, [Namespace](const TemplateArgument &Argument) {
    if (Argument.getKind() == TemplateArgument::Pack)
      return anyAssociated(Argument.pack_elements(), Namespace);
    if (Argument.getKind() == TemplateArgument::Type)
      return isAssociated(Argument.getAsType(), Namespace);
    const TemplateDecl *Template =
        Argument.getKind() == TemplateArgument::Template
            ? Argument.getAsTemplate().getAsTemplateDecl()
            : nullptr;
    return Template && namespaceOf(Template->getDeclContext()) == Namespace;
  });
}

bool inNamespaceWithBases(QualType T, const DeclContext *Namespace) {
  const TagDecl *Tag = T->getAsTagDecl();
  return Tag && (namespaceOf(Tag->getDeclContext()) == Namespace ||
                 anyBase(T.getTypePtr(), [Namespace](QualType Base) {
                   return inNamespaceWithBases(Base, Namespace);
                 }));
}

/// Whether \p Argument, in a parameter's type, is certain to be deduced.
bool isDeduced(const TemplateArgument &Argument) {
  if (Argument.getKind() == TemplateArgument::Pack)
    return llvm::any_of(Argument.pack_elements(), isDeduced);
  if (Argument.getKind() == TemplateArgument::Expression)
    return isa<DeclRefExpr>(Argument.getAsExpr()->IgnoreImpCasts());
  if (Argument.getKind() != TemplateArgument::Type)
    return false;
  const Type *Core = coreOf(Argument.getAsType().getNonPackExpansionType());
  const auto *Made = dyn_cast<TemplateSpecializationType>(Core);
  return Made ? llvm::any_of(Made->template_arguments(), isDeduced)
              : isa<TemplateTypeParmType>(Core);
}

/// Whether any conversion, a user-defined one too, could lead from \p From to
/// \p To.
bool mayConvert(QualType From, QualType To) {
  To = To.getNonReferenceType();
  if (To->isDependentType() || To->isRecordType() || hasConversions(From))
    return true;
  return !From->isRecordType() &&
         (!To->isEnumeralType() || headOf(From) == headOf(To));
}

} // namespace

const NamedDecl *headOf(const TagDecl *Tag) {
  if (const auto *Made = dyn_cast<ClassTemplateSpecializationDecl>(Tag))
    return Made->getSpecializedTemplate()
        ->getTemplatedDecl()
        ->getCanonicalDecl();
  return Tag->getCanonicalDecl();
}

const NamedDecl *headOf(QualType T) {
  const Type *Core = coreOf(T);
  if (const auto *Made = dyn_cast<TemplateSpecializationType>(Core)) {
    const auto *Template = dyn_cast_or_null<ClassTemplateDecl>(
        Made->getTemplateName().getAsTemplateDecl());
    return Template ? Template->getTemplatedDecl()->getCanonicalDecl()
                    : nullptr;
  }
  const TagDecl *Tag = Core->getAsTagDecl();
  return Tag ? headOf(Tag) : nullptr;
}

const Decl *familyOf(const Decl *D) {
  if (const auto *Template = dyn_cast<RedeclarableTemplateDecl>(D))
    D = Template->getTemplatedDecl();
  while (!D->getDeclContext()->getRedeclContext()->isFileContext())
    D = cast<Decl>(D->getDeclContext());
  if (const auto *Tag = dyn_cast<TagDecl>(D))
    return headOf(Tag);
  const auto *Function = dyn_cast<FunctionDecl>(D);
  if (Function && Function->getFriendObjectKind() != Decl::FOK_None &&
      Function->getLexicalDeclContext()->isRecord())
    return familyOf(cast<Decl>(Function->getLexicalDeclContext()));
  if (Function && Function->getPrimaryTemplate())
    return familyOf(Function->getPrimaryTemplate());
  return D->getCanonicalDecl();
}

SourceLocation defaultOf(const NamedDecl *Parameter) {
  if (const auto *Type = dyn_cast<TemplateTypeParmDecl>(Parameter))
    return Type->getDefaultArgumentLoc();
  if (const auto *Value = dyn_cast<NonTypeTemplateParmDecl>(Parameter))
    return Value->getDefaultArgumentLoc();
  return cast<TemplateTemplateParmDecl>(Parameter)->getDefaultArgumentLoc();
}

bool isEager(const FunctionDecl *Function) {
  return Function->isConstexpr() ||
         Function->getDeclaredReturnType()->getContainedAutoType();
}

bool atNamespaceScope(const Decl *D) {
  return D->getDeclContext()->getRedeclContext()->isFileContext() &&
         !D->isTemplateParameter() && !isa<ParmVarDecl>(D);
}

bool isOrdinary(const Decl *D) {
  return D->getFriendObjectKind() == Decl::FOK_None && !D->isImplicit() &&
         !D->isLocalExternDecl();
}

const DeclContext *namespaceOf(const DeclContext *Scope) {
  for (;; Scope = Scope->getParent()) {
    const auto *Namespace = dyn_cast<NamespaceDecl>(Scope);
    if (Scope->isTranslationUnit() || (Namespace && !Namespace->isInline() &&
                                       !Namespace->isAnonymousNamespace()))
      return Scope->getPrimaryContext();
  }
}

CallArgument describeArgument(const Expr *Argument) {
  bool Loose = false;
  for (;;) {
    const Expr *Inner = IgnoreImplicitSingleStep(const_cast<Expr *>(Argument));
    if (const auto *Cast = dyn_cast<ImplicitCastExpr>(Argument);
        Cast && Cast->getCastKind() == CK_UserDefinedConversion) {
      Loose = true;
      if (const auto *Call =
              dyn_cast<CXXMemberCallExpr>(Inner->IgnoreImplicit()))
        Inner = Call->getImplicitObjectArgument();
    } else if (Argument->getStmtClass() == Stmt::CXXConstructExprClass) {
      const auto *Made = cast<CXXConstructExpr>(Argument);
      if (Made->isListInitialization() || Made->getNumArgs() == 0)
        return {};
      Loose |= !Made->getConstructor()->isCopyOrMoveConstructor();
      Inner = Made->getArg(0);
    }
    if (Inner == Argument)
      break;
    Argument = Inner;
  }
  if (Argument->isTypeDependent() ||
      isa<InitListExpr, CXXStdInitializerListExpr>(Argument))
    return {};
  // A null pointer constant converts to a pointer to any class.
  const auto *Number = dyn_cast<IntegerLiteral>(Argument->IgnoreParens());
  return {Argument->getType().getCanonicalType(),
          Loose || Argument->getType()->isNullPtrType() ||
              isa<GNUNullExpr>(Argument) ||
              (Number && Number->getValue().isZero())};
}

CallArgument describeRawArgument(const Expr *Argument) {
  if (Argument->isTypeDependent() || Argument->hasPlaceholderType() ||
      isa<InitListExpr>(Argument))
    return {};
  return {Argument->getType().getCanonicalType(), /*Loose=*/true};
}

bool hasConversions(QualType T) {
  const CXXRecordDecl *Class = T->getAsCXXRecordDecl();
  return Class && (!Class->hasDefinition() || Class->isBeingDefined() ||
                   Class->conversion_begin() != Class->conversion_end() ||
                   anyBase(T.getCanonicalType().getTypePtr(), hasConversions));
}

bool mayAccept(const FunctionDecl *Function, ArrayRef<CallArgument> Arguments) {
  const bool Open =
      Function->isVariadic() ||
      llvm::any_of(Function->parameters(),
                   [](const ParmVarDecl *P) { return P->isParameterPack(); });
  if (Arguments.size() < Function->getMinRequiredArguments() ||
      (!Open && Arguments.size() > Function->getNumParams()))
    return false;
  for (const auto &[Parameter, Argument] :
       llvm::zip(Function->parameters(), Arguments)) {
    if (Parameter->isParameterPack())
      break;
    const QualType Wanted = Parameter->getType();
    // Deduction allows no user-defined conversion.
    const bool Deduced = isa<TemplateSpecializationType>(coreOf(Wanted)) &&
                         isDeduced(TemplateArgument(Wanted));
    if (Argument.Type.isNull())
      continue;
    if (Argument.Loose && !Deduced) {
      if (!mayConvert(Argument.Type, Wanted))
        return false;
    } else if (const NamedDecl *Head = headOf(Wanted)) {
      if (!isOrDerivesFrom(Argument.Type, Head))
        return false;
    } else if (!Wanted->isDependentType() && Argument.Type->isRecordType()) {
      return false;
    }
  }
  return true;
}

bool mayTake(DeclarationName Name, const FunctionDecl *Function,
             ArrayRef<CallArgument> Arguments) {
  const OverloadedOperatorKind Kind = Name.getCXXOverloadedOperator();
  return mayAccept(Function, Arguments) ||
         ((Kind == OO_EqualEqual || Kind == OO_ExclaimEqual ||
           Kind == OO_Spaceship) &&
          Arguments.size() == 2 &&
          mayAccept(Function, {Arguments[1], Arguments[0]}));
}

bool isAssociated(QualType T, const DeclContext *Namespace) {
  const Type *Core = coreOf(T);
  if (Core->isPointerType() || Core->isArrayType())
    return isAssociated(QualType(Core, 0), Namespace);
  if (Core->isFunctionType() || Core->isMemberPointerType())
    return true;
  const auto *Made =
      dyn_cast_or_null<ClassTemplateSpecializationDecl>(Core->getAsTagDecl());
  return inNamespaceWithBases(QualType(Core, 0), Namespace) ||
         (Made && anyAssociated(Made->getTemplateArgs().asArray(), Namespace));
}

bool isFoundByArguments(const NamedDecl *D) {
  const FunctionDecl *Function = D->getUnderlyingDecl()->getAsFunction();
  return Function &&
         llvm::any_of(Function->parameters(), [D](const ParmVarDecl *P) {
           const NamedDecl *Head = headOf(P->getType());
           return Head && namespaceOf(Head->getDeclContext()) ==
                              namespaceOf(D->getDeclContext());
         });
}

} // namespace odrscan::engine
