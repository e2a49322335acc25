#include "analyzer/engine/NameReader.h"
#include "analyzer/engine/Overloads.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/ResolvedWalk.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprConcepts.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/TypeLoc.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace odrscan::engine {
namespace {

class Walk : public ResolvedWalk {
  using Base = ResolvedWalk;
  using Arguments = ArrayRef<const Expr *>;

public:
  Walk(const Checks &To, const Decl *Root, bool InInstance)
      : To(To), Names(To.Names), Root(Root), InInstance(InInstance),
        Scope(namespaceOf(Root->getDeclContext())) {}

  bool TraverseDecl(const Decl *D) override {
    return !D ||
           (isInstance(D) && !isLocal(D) &&
            !isa<ClassTemplateSpecializationDecl>(D)) ||
           Base::TraverseDecl(D);
  }
  bool TraverseCompoundStmt(const CompoundStmt *Body) override {
    const llvm::SaveAndRestore Restore(Probing, false);
    return Base::TraverseCompoundStmt(Body);
  }
  bool TraverseConstructorInitializer(
      const CXXCtorInitializer *Initializer) override {
    const llvm::SaveAndRestore Restore(Probing, false);
    return Base::TraverseConstructorInitializer(Initializer);
  }
  bool TraverseRequiresExpr(const RequiresExpr *E) override {
    const llvm::SaveAndRestore Restore(Probing, true);
    return Base::TraverseRequiresExpr(E);
  }
  bool VisitDecompositionDecl(const DecompositionDecl *D) override {
    if (D->isTemplated())
      calledByTemplate("get");
    else if (!InInstance)
      To.Instances.probed({TemplateArgument(D->getType())},
                          pieceAt(D->getLocation()));
    return true;
  }
  bool VisitCXXForRangeStmt(const CXXForRangeStmt *Loop) override {
    if (!Loop->getBeginStmt()) {
      calledByTemplate("begin");
      calledByTemplate("end");
    }
    return Base::VisitCXXForRangeStmt(Loop);
  }
  bool VisitCXXRewrittenBinaryOperator(
      const CXXRewrittenBinaryOperator *E) override {
    const auto *Call = dyn_cast<CallExpr>(E->getDecomposedForm().InnerBinOp);
    if (Call && VisitCallExpr(Call))
      TraverseStmt(Call->getCallee());
    const auto Form = E->getDecomposedForm();
    searchOperator(BinaryOperator::getOverloadedOperator(Form.Opcode),
                   E->getOperatorLoc(), {Form.LHS, Form.RHS});
    return true;
  }

  /// The callee is visited next, and takes the arguments from here.
  bool VisitCallExpr(const CallExpr *Call) override {
    Callee = Call->getCallee()->IgnoreParenImpCasts();
    CallArguments = {Call->getArgs(), Call->getNumArgs()};
    Parameters =
        Call->getDirectCallee() ? Call->getDirectCallee()->getNumParams() : 0;
    while (!CallArguments.empty() &&
           isa<CXXDefaultArgExpr>(CallArguments.back()))
      CallArguments = CallArguments.drop_back();
    if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Call))
      searchOperator(Operator->getOperator(), Call->getExprLoc(),
                     CallArguments);
    if (isa<CXXOperatorCallExpr>(Call) &&
        isa_and_present<CXXMethodDecl>(Call->getCalleeDecl()))
      needComplete(Call->getArg(0)->getType(), Call->getExprLoc());
    return true;
  }
  bool VisitBinaryOperator(const BinaryOperator *E) override {
    searchOperator(BinaryOperator::getOverloadedOperator(E->getOpcode()),
                   E->getExprLoc(), {E->getLHS(), E->getRHS()});
    return true;
  }
  bool VisitTypeTraitExpr(const TypeTraitExpr *E) override {
    for (const TypeSourceInfo *Argument : E->getArgs())
      testComplete(Argument->getType(), E->getBeginLoc());
    return true;
  }
  bool VisitUnaryOperator(const UnaryOperator *E) override {
    if (E->getOpcode() == UO_AddrOf &&
        E->getSubExpr()->getType()->isRecordType())
      testComplete(E->getSubExpr()->getType(), E->getExprLoc());
    searchOperator(UnaryOperator::getOverloadedOperator(E->getOpcode()),
                   E->getExprLoc(), {E->getSubExpr()});
    return true;
  }

  bool VisitDeclRefExpr(const DeclRefExpr *E) override {
    const ValueDecl *D = E->getDecl();
    const auto *Variable = dyn_cast<VarDecl>(D);
    if (Variable && Variable->isLocalVarDeclOrParm())
      return true;
    const NamedDecl *Found = E->getFoundDecl();
    if (const auto *Function = dyn_cast<FunctionDecl>(Found);
        Function && Function->getPrimaryTemplate())
      Found = Function->getPrimaryTemplate();
    else if (const auto *Made = dyn_cast<VarTemplateSpecializationDecl>(Found))
      Found = Made->getSpecializedTemplate();
    if (!InInstance || isa<FunctionDecl>(D))
      search(Found, E->getLocation(), E->getQualifier(), E);
    if (InInstance)
      return true;
    const bool Constant =
        Variable ? Variable->getType().isConstQualified() ||
                       Variable->getType()->isReferenceType()
                 : D->getAsFunction() && D->getAsFunction()->isConstexpr();
    if (Constant && !isInstance(D))
      Names.testedDefinition(D, pieceAt(E->getLocation()));
    useValue(D, E->getLocation());
    return true;
  }

  bool VisitUnresolvedLookupExpr(const UnresolvedLookupExpr *E) override {
    if (InInstance)
      return true;
    const PieceID User = pieceAt(E->getNameLoc());
    if (E->requiresADL())
      To.Instances.calledByTemplate(E->getName(), Root);
    else if (E->getNumDecls() != 0)
      Names.boundAny(E, User);
    // In a body, each instance shows what was chosen. Here a failure is silent.
    if (!Probing || E->getNamingClass())
      return true;
    Lookup Search =
        lookupOf(E->getName(), E->getNameLoc(), E->getQualifier(), E);
    Search.InTemplate = true;
    for (const NamedDecl *Candidate : E->decls()) {
      const FunctionDecl *Function =
          Candidate->getUnderlyingDecl()->getAsFunction();
      if (Function && Search.Arguments &&
          !mayAccept(Function, *Search.Arguments))
        continue;
      if (!E->requiresADL() || !isFoundByArguments(Candidate))
        Names.bound(Candidate, User);
    }
    lookUp(std::move(Search));
    return true;
  }

  bool VisitMemberExpr(const MemberExpr *E) override {
    if (!InInstance) {
      needComplete(E->isArrow() ? E->getBase()->getType()->getPointeeType()
                                : E->getBase()->getType(),
                   E->getExprLoc());
      useValue(E->getMemberDecl(), E->getExprLoc());
    }
    return true;
  }
  bool VisitCXXConstructExpr(const CXXConstructExpr *E) override {
    if (!InInstance) {
      needComplete(E->getType(), E->getLocation());
      useValue(E->getConstructor(), E->getLocation());
    }
    return true;
  }
  bool VisitCXXNewExpr(const CXXNewExpr *E) override {
    if (!InInstance && E->getNumPlacementArgs() != 0)
      lookUp({.Where = pieceAt(E->getBeginLoc()),
              .Name = To.Context.DeclarationNames.getCXXOperatorName(
                  E->isArray() ? OO_Array_Delete : OO_Delete),
              .Scope = To.Context.getTranslationUnitDecl(),
              .Qualified = true,
              .Found = E->getOperatorDelete() &&
                               atNamespaceScope(E->getOperatorDelete())
                           ? E->getOperatorDelete()
                           : nullptr});
    if (!InInstance && E->getOperatorNew() && E->getNumPlacementArgs() != 0)
      search(E->getOperatorNew()->getPrimaryTemplate()
                 ? static_cast<const NamedDecl *>(
                       E->getOperatorNew()->getPrimaryTemplate())
                 : E->getOperatorNew(),
             E->getBeginLoc(), std::nullopt);
    return true;
  }
  bool VisitCXXDefaultInitExpr(const CXXDefaultInitExpr *E) override {
    return !InInstance || TraverseStmt(E->getExpr());
  }
  bool VisitCXXDefaultArgExpr(const CXXDefaultArgExpr *E) override {
    if (!InInstance)
      Names.needs(E->getParam(), E->getParam()->getDefaultArgRange().getBegin(),
                  pieceAt(E->getUsedLocation()));
    return true;
  }
  bool
  VisitUnaryExprOrTypeTraitExpr(const UnaryExprOrTypeTraitExpr *E) override {
    needComplete(E->getTypeOfArgument().getNonReferenceType(),
                 E->getBeginLoc());
    return true;
  }
  bool
  VisitConceptSpecializationExpr(const ConceptSpecializationExpr *E) override {
    if (!InInstance && !E->isValueDependent())
      To.Instances.probed(E->getTemplateArguments(), pieceAt(E->getBeginLoc()));
    return true;
  }

  // These compile whether a class is complete or not, to different effect.
  bool VisitCXXDeleteExpr(const CXXDeleteExpr *E) override {
    testComplete(E->getArgument()->getType(), E->getBeginLoc());
    return true;
  }
  bool VisitCastExpr(const CastExpr *E) override {
    const CastKind Kind = E->getCastKind();
    const bool ToOtherClass =
        isa<CStyleCastExpr, CXXFunctionalCastExpr>(E) &&
        E->getType()->getPointeeCXXRecordDecl() &&
        E->getSubExpr()->getType()->getPointeeCXXRecordDecl();
    if (Kind == CK_DerivedToBase || Kind == CK_UncheckedDerivedToBase ||
        (Kind == CK_BitCast &&
         (ToOtherClass || llvm::is_contained(CallArguments, E))))
      testComplete(E->getSubExpr()->getType(), E->getExprLoc());
    if (Kind == CK_BaseToDerived || (Kind == CK_BitCast && ToOtherClass))
      testComplete(E->getType(), E->getExprLoc());
    return true;
  }

  bool VisitFieldDecl(const FieldDecl *D) override {
    needComplete(D->getType(), D->getLocation());
    return true;
  }
  bool VisitVarDecl(const VarDecl *D) override {
    if (!isa<ParmVarDecl>(D) &&
        D->isThisDeclarationADefinition() != VarDecl::DeclarationOnly)
      needComplete(D->getType(), D->getLocation());
    return true;
  }
  bool TraverseCXXBaseSpecifier(const CXXBaseSpecifier &Specifier) override {
    needComplete(Specifier.getType(), Specifier.getBaseTypeLoc());
    return Base::TraverseCXXBaseSpecifier(Specifier);
  }
  bool VisitUsingDecl(const UsingDecl *D) override {
    // It takes the overloads that are there, and whoever calls one binds to it.
    const PieceID User = pieceAt(D->getLocation());
    if (InInstance ||
        D->getQualifier().getKind() == NestedNameSpecifier::Kind::Type)
      return true;
    for (const UsingShadowDecl *Shadow : D->shadows())
      if (!Shadow->getTargetDecl()->getAsFunction())
        Names.bound(Shadow->getTargetDecl(), User);
    return true;
  }
  bool VisitUsingDirectiveDecl(const UsingDirectiveDecl *D) override {
    if (!InInstance && !atNamespaceScope(D))
      Names.declaredUsing(D, pieceAt(D->getLocation()));
    return true;
  }

  bool
  TraverseNestedNameSpecifierLoc(NestedNameSpecifierLoc Qualifier) override {
    if (!Qualifier || InInstance)
      return true;
    if (const TypeLoc Type = Qualifier.getAsTypeLoc())
      needComplete(Type.getType(), Type.getBeginLoc());
    if (const NamespaceAndPrefixLoc Name = Qualifier.getAsNamespaceAndPrefix();
        Name.Namespace)
      search(Name.Namespace, Qualifier.getLocalBeginLoc(),
             Name.Prefix.getNestedNameSpecifier());
    return Base::TraverseNestedNameSpecifierLoc(Qualifier);
  }
  bool VisitTypedefTypeLoc(TypedefTypeLoc Type) override {
    return searchType(Type.getDecl(), Type);
  }
  bool VisitUsingTypeLoc(UsingTypeLoc Type) override {
    return searchType(Type.getDecl(), Type);
  }
  bool VisitTagTypeLoc(TagTypeLoc Type) override {
    return searchType(Type.getDecl(), Type);
  }
  bool VisitTemplateSpecializationTypeLoc(
      TemplateSpecializationTypeLoc Type) override {
    if (const auto *Template = dyn_cast_or_null<ClassTemplateDecl>(
            Type.getTypePtr()->getTemplateName().getAsTemplateDecl());
        Template && !InInstance && !inLibraryNamespace(Template))
      for (const NamedDecl *Parameter :
           Template->getMostRecentDecl()
               ->getTemplateParameters()
               ->asArray()
               .drop_front(std::min(Type.getNumArgs(),
                                    Template->getTemplateParameters()->size())))
        Names.needs(Template, defaultOf(Parameter),
                    pieceAt(Type.getTemplateNameLoc()));
    return searchTemplate(Type.getTypePtr()->getTemplateName(),
                          Type.getTemplateNameLoc());
  }
  bool VisitDeducedTemplateSpecializationTypeLoc(
      DeducedTemplateSpecializationTypeLoc Type) override {
    searchGuides(Type.getTypePtr()->getTemplateName().getAsTemplateDecl(),
                 Type.getTemplateNameLoc());
    return searchTemplate(Type.getTypePtr()->getTemplateName(),
                          Type.getTemplateNameLoc());
  }
  bool
  TraverseTemplateArgumentLoc(const TemplateArgumentLoc &Argument) override {
    if (Argument.getArgument().getKind() == TemplateArgument::Template)
      searchTemplate(Argument.getArgument().getAsTemplate(),
                     Argument.getTemplateNameLoc());
    return Base::TraverseTemplateArgumentLoc(Argument);
  }
  bool VisitConceptReference(const ConceptReference *Concept) override {
    if (!InInstance)
      search(Concept->getFoundDecl(), Concept->getConceptNameLoc(),
             Concept->getNestedNameSpecifierLoc().getNestedNameSpecifier());
    return true;
  }

private:
  PieceID pieceAt(SourceLocation At) const {
    return To.Read.pieceAt(At.isValid() ? At : Root->getLocation());
  }

  void lookUp(Lookup Search) {
    const std::optional<PieceID> Birth =
        InInstance ? To.Instances.birthOf(Root) : std::nullopt;
    if (Birth && Search.Arguments && !Search.Qualified) {
      Lookup Repeated = Search;
      Repeated.Where = *Birth;
      Repeated.InTemplate = false;
      Repeated.ByArgumentsOnly = true;
      Names.lookedUp(std::move(Repeated));
    }
    Names.lookedUp(std::move(Search));
  }

  void calledByTemplate(StringRef Name) {
    To.Instances.calledByTemplate(&To.Context.Idents.get(Name), Root);
  }

  Lookup lookupOf(DeclarationName Name, SourceLocation At,
                  NestedNameSpecifier Qualifier, const Expr *E) const {
    Lookup Search{.Where = pieceAt(At),
                  .Name = Name,
                  .Scope = Scope,
                  .InTemplate = InInstance};
    if (Qualifier.getKind() == NestedNameSpecifier::Kind::Namespace) {
      Search.Scope = namespaceOf(
          Qualifier.getAsNamespaceAndPrefix().Namespace->getNamespace());
      Search.Qualified = true;
    } else if (Qualifier.getKind() == NestedNameSpecifier::Kind::Global) {
      Search.Scope = To.Context.getTranslationUnitDecl();
      Search.Qualified = true;
    }
    // A pack leaves the number of arguments open.
    if (E && E == Callee &&
        llvm::none_of(CallArguments, llvm::IsaPred<PackExpansionExpr>)) {
      Search.Arguments =
          llvm::map_to_vector<2>(CallArguments, describeArgument);
      // Any conversion is better than passing through an ellipsis.
      for (CallArgument &Extra : llvm::drop_begin(
               *Search.Arguments, std::min(Parameters, CallArguments.size())))
        Extra.Loose = true;
    }
    return Search;
  }

  void search(const NamedDecl *Found, SourceLocation At,
              NestedNameSpecifier Qualifier, const Expr *E = nullptr) {
    if (!Found || At.isInvalid())
      return;
    // A using-declaration takes the overloads that are there.
    if (const auto *Shadow = dyn_cast<UsingShadowDecl>(Found);
        Shadow && Shadow->getTargetDecl()->getAsFunction() &&
        Shadow->getIntroducer()->getKind() == Decl::Using)
      searchAsUsing(Shadow, At, E);
    if (!atNamespaceScope(Found) || isLocal(Found))
      return;
    Lookup Search = lookupOf(Found->getDeclName(), At, Qualifier, E);
    Search.Found = Found;
    lookUp(std::move(Search));
  }

  void searchAsUsing(const UsingShadowDecl *Shadow, SourceLocation At,
                     const Expr *E) {
    const auto *Using = cast<UsingDecl>(Shadow->getIntroducer());
    const NamedDecl *Target = Shadow->getTargetDecl();
    if (!atNamespaceScope(Target) ||
        To.Read.fileOf(pieceAt(Using->getLocation())).Toolchain)
      return;
    Lookup Search =
        lookupOf(Target->getDeclName(), At, Using->getQualifier(), E);
    Search.Where = pieceAt(Using->getLocation());
    Search.Found = Target;
    lookUp(std::move(Search));
  }

  template <typename Location>
  bool searchType(const NamedDecl *Found, Location Type) {
    if (!InInstance)
      search(Found, Type.getNameLoc(),
             Type.getQualifierLoc().getNestedNameSpecifier());
    return true;
  }

  bool searchTemplate(TemplateName Name, SourceLocation At) {
    if (InInstance)
      return true;
    const UsingShadowDecl *Shadow = Name.getAsUsingShadowDecl();
    search(Shadow ? static_cast<const NamedDecl *>(Shadow)
                  : Name.getAsTemplateDecl(),
           At, Name.getQualifier());
    return true;
  }

  void searchGuides(TemplateDecl *Template, SourceLocation At) {
    if (!Template || !atNamespaceScope(Template))
      return;
    const DeclarationName Name =
        Template->getASTContext().DeclarationNames.getCXXDeductionGuideName(
            Template);
    for (const NamedDecl *Guide :
         Template->getDeclContext()->getRedeclContext()->lookup(Name))
      if (!Guide->isImplicit())
        Names.needs(Template, Guide->getLocation(), pieceAt(At));
    lookUp({.Where = pieceAt(At),
            .Name = Name,
            .Scope = namespaceOf(Template->getDeclContext()),
            .Qualified = true});
  }

  /// For the functions that could beat what an operator has resolved to.
  void searchOperator(OverloadedOperatorKind Kind, SourceLocation At,
                      Arguments Operands) {
    if (Kind == OO_None || Kind == OO_Equal || Kind == OO_Call ||
        Kind == OO_Subscript || Kind == OO_Arrow ||
        !To.Context.getLangOpts().CPlusPlus)
      return;
    const bool Open = llvm::any_of(
        Operands, [](const Expr *E) { return E->isTypeDependent(); });
    auto Types = llvm::map_to_vector<2>(Operands, describeArgument);
    const bool Overloadable =
        llvm::any_of(Types, [](const CallArgument &Operand) {
          return !Operand.Type.isNull() && (Operand.Type->isRecordType() ||
                                            Operand.Type->isEnumeralType());
        });
    if (Open ? !Probing || InInstance : !Overloadable)
      return;
    const auto Search = [&](OverloadedOperatorKind Operator) {
      lookUp({.Where = pieceAt(At),
              .Name = To.Context.DeclarationNames.getCXXOperatorName(Operator),
              .Scope = Scope,
              .InTemplate = InInstance || Open,
              .Arguments = Types});
    };
    Search(Kind);
    // C++20 also tries == or <=>, with the operands either way round.
    const bool Equality = Kind == OO_EqualEqual || Kind == OO_ExclaimEqual;
    if (!To.Context.getLangOpts().CPlusPlus20 ||
        !(Equality || llvm::is_contained({OO_Less, OO_Greater, OO_LessEqual,
                                          OO_GreaterEqual, OO_Spaceship},
                                         Kind)))
      return;
    Search(Equality ? OO_EqualEqual : OO_Spaceship);
    std::ranges::reverse(Types);
    Search(Equality ? OO_EqualEqual : OO_Spaceship);
  }

  /// Sema makes some instances at once, and reports only their first use.
  void useValue(const ValueDecl *D, SourceLocation At) {
    const auto *Function = dyn_cast<FunctionDecl>(D);
    if (isInstance(D) &&
        (!Function || Function->isConstexpr() ||
         Function->getDeclaredReturnType()->getContainedAutoType()))
      To.Instances.used(D, pieceAt(At));
    else if (!isInstance(D) && formOf(D) == Form::Specialization)
      Names.needs(D, D->getLocation(), pieceAt(At));
  }

  void needComplete(QualType T, SourceLocation At) {
    if (InInstance || T.isNull() || At.isInvalid())
      return;
    if (T->isDependentType()) {
      const bool Itself = !T->isPointerType() && !T->isReferenceType();
      if (const NamedDecl *Head = Probing && Itself ? headOf(T) : nullptr)
        To.Instances.probedByTemplate(Head, Root);
      return;
    }
    const RecordDecl *Record = T->getBaseElementTypeUnsafe()->getAsRecordDecl();
    if (const RecordDecl *Definition =
            Record ? Record->getDefinition() : nullptr) {
      const NamedDecl *Pattern =
          isInstance(Definition) ? patternOf(Definition) : nullptr;
      Names.needs(Definition, (Pattern ? Pattern : Definition)->getLocation(),
                  pieceAt(At));
    }
  }

  void testComplete(QualType T, SourceLocation At) {
    const NamedDecl *Head = T->isDependentType() ? nullptr : headOf(T);
    const std::optional<PieceID> User =
        InInstance ? To.Instances.birthOf(Root) : pieceAt(At);
    if (Head && User)
      Names.testedDefinition(Head, *User);
  }

  const Checks &To;
  NameCheck &Names;
  const Decl *Root;
  bool InInstance;
  const DeclContext *Scope;
  /// Outside a function's body, where a template may fail without an error.
  bool Probing = true;
  const Expr *Callee = nullptr;
  Arguments CallArguments;
  size_t Parameters = 0;
};

} // namespace

void readNames(const Checks &To, const Decl *D) {
  Walk(To, D, /*InInstance=*/false).TraverseDecl(D);
}

void readInstance(const Checks &To, const NamedDecl *Instance) {
  Walk Visitor(To, Instance, /*InInstance=*/true);
  Visitor.traverseImplicitInitializers(Instance);
  Visitor.traverseCode(Instance);
}

} // namespace odrscan::engine
