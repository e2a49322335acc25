#include "analyzer/engine/Searcher.h"
#include "analyzer/record/Entities.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace clang;

namespace odrscan::engine {

PieceID Searcher::pieceAt(SourceLocation At) const {
  return To.Read.pieceAt(At.isValid() ? At : Root->getLocation());
}

void Searcher::lookUp(Lookup Search) {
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

void Searcher::calledByTemplate(StringRef Name) {
  To.Instances.calledByTemplate(&To.Context.Idents.get(Name), Root);
}

Lookup Searcher::lookupOf(DeclarationName Name, SourceLocation At,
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
    Search.Arguments = llvm::map_to_vector<2>(CallArguments, describeArgument);
    // Any conversion is better than passing through an ellipsis.
    for (CallArgument &Extra : llvm::drop_begin(
             *Search.Arguments, std::min(Parameters, CallArguments.size())))
      Extra.Loose = true;
  }
  return Search;
}

void Searcher::search(const NamedDecl *Found, SourceLocation At,
                      NestedNameSpecifier Qualifier, const Expr *E) {
  if (!Found || At.isInvalid())
    return;
  if (Found->getUnderlyingDecl()->getAsFunction() &&
      atNamespaceScope(Found->getUnderlyingDecl()))
    To.Extras.named(Found->getUnderlyingDecl());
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

void Searcher::searchAsUsing(const UsingShadowDecl *Shadow, SourceLocation At,
                             const Expr *E) {
  const auto *Using = cast<UsingDecl>(Shadow->getIntroducer());
  const NamedDecl *Target = Shadow->getTargetDecl();
  if (!atNamespaceScope(Target) ||
      To.Read.fileOf(pieceAt(Using->getLocation())).Toolchain)
    return;
  Lookup Search = lookupOf(Target->getDeclName(), At, Using->getQualifier(), E);
  Search.Where = pieceAt(Using->getLocation());
  Search.Found = Target;
  lookUp(std::move(Search));
}

bool Searcher::searchTemplate(TemplateName Name, SourceLocation At) {
  if (InInstance)
    return true;
  const UsingShadowDecl *Shadow = Name.getAsUsingShadowDecl();
  search(Shadow ? static_cast<const NamedDecl *>(Shadow)
                : Name.getAsTemplateDecl(),
         At, Name.getQualifier());
  return true;
}

void Searcher::searchGuides(TemplateDecl *Template, SourceLocation At) {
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

void Searcher::searchOperator(OverloadedOperatorKind Kind, SourceLocation At,
                              ArrayRef<const Expr *> Operands) {
  if (Kind == OO_None || Kind == OO_Equal || Kind == OO_Call ||
      Kind == OO_Subscript || Kind == OO_Arrow ||
      !To.Context.getLangOpts().CPlusPlus)
    return;
  const bool Open = llvm::any_of(
      Operands, [](const Expr *E) { return E->isTypeDependent(); });
  auto Types = llvm::map_to_vector<2>(Operands, describeArgument);
  const bool Overloadable =
      llvm::any_of(Types, [](const CallArgument &Operand) {
        return !Operand.Type.isNull() &&
               (Operand.Type->isRecordType() || Operand.Type->isEnumeralType());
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

void Searcher::useValue(const ValueDecl *D, SourceLocation At) {
  const auto *Function = dyn_cast<FunctionDecl>(D);
  if (isInstance(D) && (!Function || isEager(Function)))
    To.Instances.used(D, pieceAt(At));
  else if (!isInstance(D) && formOf(D) == Form::Specialization)
    Names.needs(D, D->getLocation(), pieceAt(At));
}

void Searcher::needComplete(QualType T, SourceLocation At) {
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

void Searcher::testComplete(QualType T, SourceLocation At) {
  const NamedDecl *Head = T->isDependentType() ? nullptr : headOf(T);
  const std::optional<PieceID> User =
      InInstance ? To.Instances.birthOf(Root) : pieceAt(At);
  if (Head && User)
    Names.testedDefinition(Head, *User);
}

} // namespace odrscan::engine
