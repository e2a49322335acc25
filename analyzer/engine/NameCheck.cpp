#include "analyzer/engine/NameCheck.h"
#include "analyzer/engine/Overloads.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace odrscan::engine {
namespace {

Hash addressOf(const void *Pointer) {
  return reinterpret_cast<uintptr_t>(Pointer);
}

bool isSameEntity(const NamedDecl *A, const NamedDecl *B) {
  A = A->getUnderlyingDecl();
  B = B->getUnderlyingDecl();
  if (A->getCanonicalDecl() == B->getCanonicalDecl())
    return true;
  const auto *First = dyn_cast<TypeDecl>(A);
  const auto *Second = dyn_cast<TypeDecl>(B);
  const ASTContext &Context = A->getASTContext();
  return First && Second &&
         Context.getCanonicalTypeDeclType(First) ==
             Context.getCanonicalTypeDeclType(Second);
}

/// Whether \p Search looks in \p Namespace by itself.
bool covers(const Lookup &Search, const DeclContext *Namespace) {
  return Search.Qualified ? Namespace == Search.Scope
                          : Namespace->Encloses(Search.Scope);
}

bool isFoundByArguments(const Lookup &Search, const NamedDecl *D) {
  if (Search.Qualified || !Search.Arguments)
    return false;
  const DeclContext *Namespace = namespaceOf(D->getDeclContext());
  return llvm::any_of(*Search.Arguments, [&](QualType Argument) {
    if (Argument.isNull())
      return !Search.InTemplate || engine::isFoundByArguments(D);
    return isAssociated(Argument, Namespace);
  });
}

} // namespace

void NameCheck::declared(const NamedDecl *D, PieceID Where) {
  if (Focus && Focus->isSettled(Where))
    return;
  const Declaration Added{D, Where};
  Declarations[D->getDeclName()].push_back(Added);
  if (const auto Found = Lookups.find(D->getDeclName()); Found != Lookups.end())
    for (const Lookup &Search : Found->second)
      match(Search, Added);
}

void NameCheck::declaredUsing(const UsingDirectiveDecl *Using, PieceID Where) {
  const DeclContext *From = namespaceOf(Using->getDeclContext());
  const DeclContext *Target = namespaceOf(Using->getNominatedNamespace());
  // Such is the directive that comes with an unnamed namespace.
  if (Target == From || (Focus && Focus->isSettled(Where)))
    return;
  Nominated[Target].push_back({From, Where});
  for (const auto &[Name, Searches] : Lookups)
    for (const Declaration &Offered : Declarations.lookup(Name))
      for (const Lookup &Search : Searches)
        if (Search.Where < Where && covers(Search, From) &&
            !covers(Search, namespaceOf(Offered.Decl->getDeclContext())))
          match(Search, {Offered.Decl, std::max(Where, Offered.Where)});
}

void NameCheck::lookedUp(Lookup Search) {
  Hash Key = combine(Search.Where, Search.Name.getAsOpaqueInteger(),
                     addressOf(Search.Scope), addressOf(Search.Found),
                     Search.Qualified, Search.InTemplate);
  if (Search.Arguments)
    for (const QualType Argument : *Search.Arguments)
      Key = combine(Key, addressOf(Argument.getAsOpaquePtr()));
  if (!Seen.insert(Key).second)
    return;
  if (Search.Found &&
      !(Search.InTemplate && isFoundByArguments(Search, Search.Found))) {
    bound(Search.Found, Search.Where);
    boundThroughUsing(Search);
  }
  if (const auto Found = Declarations.find(Search.Name);
      Found != Declarations.end())
    for (const Declaration &Later : Found->second)
      match(Search, Later);
  // Whatever a unit declares after this is settled.
  if (!Focus)
    Lookups[Search.Name].push_back(std::move(Search));
}

void NameCheck::boundThroughUsing(const Lookup &Search) {
  const DeclContext *Home = namespaceOf(Search.Found->getDeclContext());
  if (Nominated.empty() || covers(Search, Home) ||
      (Search.Arguments && !Search.Qualified &&
       llvm::any_of(*Search.Arguments, [Home](QualType T) {
         return !T.isNull() && isAssociated(T, Home);
       })))
    return;
  // Any directive in sight may be a step on the way.
  for (const auto &[Target, Directives] : Nominated)
    for (const Directive &Using : Directives)
      if (Using.Where < Search.Where &&
          (Target == Home || covers(Search, Using.From)))
        tie(Using.Where, Search.Where, Search.Found);
}

bool NameCheck::reaches(const Lookup &Search,
                        const DeclContext *Namespace) const {
  SmallVector<const DeclContext *> Sources{Namespace};
  for (size_t Next = 0; Next < Sources.size(); ++Next) {
    if (covers(Search, Sources[Next]))
      return true;
    if (const auto Found = Nominated.find(Sources[Next]);
        Found != Nominated.end())
      for (const Directive &Using : Found->second)
        if (!llvm::is_contained(Sources, Using.From))
          Sources.push_back(Using.From);
  }
  return false;
}

void NameCheck::match(const Lookup &Search, const Declaration &Later) {
  if (Later.Where <= Search.Where ||
      (Focus && Focus->precedes(Search.Where, Later.Where)) ||
      (Search.Found && isSameEntity(Search.Found, Later.Decl)))
    return;
  const FunctionDecl *Function =
      Later.Decl->getUnderlyingDecl()->getAsFunction();
  const DeclContext *Home = namespaceOf(Later.Decl->getDeclContext());
  // A function that cannot take the call still hides those further out.
  const bool Hides =
      Search.Found && !Search.Qualified && covers(Search, Home) &&
      Search.Name.isIdentifier() &&
      !Home->Encloses(namespaceOf(Search.Found->getDeclContext())) &&
      !isFoundByArguments(Search, Search.Found);
  if (Function && Search.Arguments && !Hides &&
      !mayAccept(Function, *Search.Arguments))
    return;
  if (Function && isFoundByArguments(Search, Later.Decl) && !Hides) {
    if (!Search.InTemplate)
      tie(Search.Where, Later.Where, Later.Decl);
  } else if (reaches(Search, Home)) {
    tie(Search.Where, Later.Where, Later.Decl);
  }
}

void NameCheck::tie(PieceID A, PieceID B, const NamedDecl *Subject) {
  if (Read.pieces()[A].File != Read.pieces()[B].File)
    Ties.try_emplace({A, B}, Subject);
}

void NameCheck::bound(const NamedDecl *D, PieceID User) {
  if (!Seen.insert(combine(addressOf(D), User)).second)
    return;
  const PieceID Provider = Read.pieceAt(D->getLocation());
  if (Read.pieces()[Provider].File != Read.pieces()[User].File)
    Bindings.push_back({User, Provider, D, nullptr});
}

void NameCheck::boundAny(const OverloadExpr *Set, PieceID User) {
  const NamedDecl *First = *Set->decls_begin();
  if (Seen.insert(combine(addressOf(First), User, Set->getNumDecls())).second)
    Bindings.push_back({User, Read.pieceAt(First->getLocation()), First, Set});
}

void NameCheck::needs(const NamedDecl *D, SourceLocation At, PieceID User) {
  if (Seen.insert(combine(User, At.getRawEncoding())).second)
    if (const PieceID Provider = Read.pieceAt(At); Provider < User)
      tie(Provider, User, D);
}

void NameCheck::testedDefinition(const NamedDecl *D, PieceID User) {
  if (Seen.insert(combine(addressOf(D), User, 0)).second)
    Tested.push_back({D, User});
}

bool NameCheck::isVisible(const NamedDecl *D, PieceID User,
                          const OwnOrder &Order) const {
  const auto Precedes = [&](const Decl *Other) {
    return Order.precedes(Read.pieceAt(Other->getLocation()), User);
  };
  return llvm::any_of(D->redecls(), Precedes);
}

void NameCheck::check(OwnOrder &Order) const {
  const auto Keep = [&Order](PieceID A, PieceID B, const NamedDecl *Subject) {
    Order.keep(A, B,
               [Subject] { return "the name '" + nameOf(Subject) + "'"; });
  };
  for (const Binding &Use : Bindings) {
    const auto Visible = [&](const NamedDecl *D) {
      return isVisible(D, Use.User, Order);
    };
    if (!Order.precedes(Use.Provider, Use.User) &&
        !(Use.Set ? llvm::any_of(Use.Set->decls(), Visible)
                  : Visible(Use.Decl)))
      Keep(Use.Provider, Use.User, Use.Decl);
  }
  for (const auto &[Pair, Subject] : Ties)
    Keep(Pair.first, Pair.second, Subject);
  for (const auto &[D, User] : Tested)
    if (const NamedDecl *Definition = definitionOf(D))
      Keep(Read.pieceAt(Definition->getLocation()), User, D);
}

} // namespace odrscan::engine
