#include "analyzer/engine/NameReader.h"
#include "analyzer/engine/Overloads.h"
#include "analyzer/engine/Searcher.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/ResolvedWalk.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/ExprConcepts.h"
#include "clang/AST/StmtCXX.h"
#include "clang/AST/TypeLoc.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace clang;

namespace odrscan::engine {
namespace {

class Walk : public ResolvedWalk, Searcher {
  using Base = ResolvedWalk;

public:
  Walk(const Checks &To, const Decl *Root, bool InInstance)
      : Searcher(To, Root, InInstance) {}

  bool TraverseDecl(const Decl *D) override {
    return !D ||
           (isInstance(D) && !isLocal(D) &&
            !isa<ClassTemplateSpecializationDecl>(D)) ||
           Base::TraverseDecl(D);
  }
  bool TraverseCompoundStmt(const CompoundStmt *Body) override {
    const llvm::SaveAndRestore Restore(Probing, false);
    const llvm::SaveAndRestore Leave(InBody, true);
    return Base::TraverseCompoundStmt(Body);
  }
  bool TraverseFriendDecl(const FriendDecl *D) override {
    const llvm::SaveAndRestore Leave(InFriend, true);
    return Base::TraverseFriendDecl(D);
  }
  bool TraverseConstructorInitializer(
      const CXXCtorInitializer *Initializer) override {
    const llvm::SaveAndRestore Restore(Probing, false);
    const llvm::SaveAndRestore Leave(InBody, true);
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
        Names.mayBind(Candidate, Search);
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
    To.Extras.named(E->getOperatorNew());
    To.Extras.named(E->getOperatorDelete());
    // A template's placement is looked up in each instance.
    if (!E->getOperatorNew() && E->getNumPlacementArgs() != 0)
      for (const NamedDecl *Any : To.Context.getTranslationUnitDecl()->lookup(
               To.Context.DeclarationNames.getCXXOperatorName(OO_New)))
        To.Extras.named(Any);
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
  bool VisitNamedDecl(const NamedDecl *D) override {
    // These refer to a declaration without a name that binds to it.
    if (D->isLocalExternDecl() || D->getFriendObjectKind() != Decl::FOK_None)
      To.Extras.named(D);
    else if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(D))
      To.Extras.named(Class->getSpecializedTemplate());
    else if (const auto *Variable = dyn_cast<VarTemplateSpecializationDecl>(D))
      To.Extras.named(Variable->getSpecializedTemplate());
    else if (const auto *Function = dyn_cast<FunctionDecl>(D))
      To.Extras.named(Function->getPrimaryTemplate());
    else if (const auto *Using = dyn_cast<UsingDirectiveDecl>(D))
      To.Extras.named(Using->getNominatedNamespace());
    else if (const auto *Alias = dyn_cast<NamespaceAliasDecl>(D))
      To.Extras.named(Alias->getNamespace());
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
    To.Extras.named(D);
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
    // It found nothing, and so declared a class for its own scope.
    if (const TagDecl *Tag = Type.getDecl();
        !InInstance && Type.getTypePtr()->isTagOwned() &&
        !Tag->isThisDeclarationADefinition() &&
        (isLocal(Tag) || !atNamespaceScope(Tag)))
      lookUp(lookupOf(Tag->getDeclName(), Type.getNameLoc(), std::nullopt,
                      nullptr));
    if (!wouldDeclare(Type))
      return searchType(Type.getDecl(), Type);
    Lookup Search = lookupOf(Type.getDecl()->getDeclName(), Type.getNameLoc(),
                             std::nullopt, nullptr);
    Search.Found = Type.getDecl();
    Search.Elaborated = true;
    if (!InFriend)
      Names.mentioned(Search.Found, Search.Where);
    lookUp(std::move(Search));
    return true;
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
  template <typename Location>
  bool searchType(const NamedDecl *Found, Location Type) {
    if (!InInstance)
      search(Found, Type.getNameLoc(),
             Type.getQualifierLoc().getNestedNameSpecifier());
    return true;
  }

  /// Whether \p Type is a "class X" that would declare X where it is declared,
  /// if it found nothing.
  bool wouldDeclare(TagTypeLoc Type) const {
    const auto *Class = dyn_cast<CXXRecordDecl>(Type.getDecl());
    const auto Around = [](const DeclContext *Scope) {
      return Scope->getEnclosingNamespaceContext()->getPrimaryContext();
    };
    return Class && !InInstance && !InBody &&
           Type.getElaboratedKeywordLoc().isValid() &&
           !Type.getQualifierLoc() && atNamespaceScope(Class) &&
           Around(Class->getDeclContext()) == Around(Root->getDeclContext()) &&
           Around(Class->getDeclContext()) ==
               Around(Root->getLexicalDeclContext());
  }

  bool InBody = false;
  bool InFriend = false;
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
