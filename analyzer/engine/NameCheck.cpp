#include "analyzer/engine/NameCheck.h"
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
  if (Search.ByArgumentsOnly)
    return false;
  return Search.Qualified ? Namespace == Search.Scope
                          : Namespace->Encloses(Search.Scope);
}

/// Whether the types of the arguments that are known lead to \p Namespace.
bool argumentsLeadTo(const Lookup &Search, const DeclContext *Namespace) {
  return !Search.Qualified && Search.Arguments &&
         llvm::any_of(*Search.Arguments,
                      [Namespace](const CallArgument &Argument) {
                        return !Argument.Type.isNull() &&
                               isAssociated(Argument.Type, Namespace);
                      });
}

bool findsByArguments(const Lookup &Search, const NamedDecl *D) {
  if (argumentsLeadTo(Search, namespaceOf(D->getDeclContext())))
    return true;
  return Search.InTemplate && !Search.Qualified && !Search.Found &&
         (!Search.Arguments || llvm::any_of(*Search.Arguments,
                                            [](const CallArgument &Argument) {
                                              return Argument.Type.isNull();
                                            })) &&
         engine::isFoundByArguments(D);
}

/// Whether \p Search has stopped before it came to \p Namespace.
bool stopsShortOf(const Lookup &Search, const DeclContext *Namespace) {
  if (!Search.Found || Search.Qualified || Search.Elaborated ||
      Search.Found->getUnderlyingDecl()->getAsFunction())
    return false;
  const DeclContext *Home = namespaceOf(Search.Found->getDeclContext());
  return Home != Namespace && Namespace->Encloses(Home) && covers(Search, Home);
}

/// Whether \p D is a template whose arguments no call has deduced so far.
bool wasNeverViable(const NamedDecl *D) {
  const auto *Template = dyn_cast<FunctionTemplateDecl>(D->getUnderlyingDecl());
  return Template && Template->specializations().empty();
}

} // namespace

void NameCheck::declared(const NamedDecl *D, PieceID Where) {
  const Declaration Added{D, Where};
  if (!Focus || !Focus->isSettled(Where))
    Declarations[D->getDeclName()].push_back(Added);
  if (const auto Found = Lookups.find(D->getDeclName()); Found != Lookups.end())
    for (const Lookup &Search : Found->second)
      match(Search, Added);
}

void NameCheck::amended(const NamedDecl *D, PieceID Where) {
  if (!Seen.insert(combine(addressOf(D->getCanonicalDecl()), Where, 1)).second)
    return;
  Amendments[D->getDeclName()].push_back({D, Where});
  if (const auto Found = Lookups.find(D->getDeclName()); Found != Lookups.end())
    for (const Lookup &Search : Found->second)
      if (reaches(Search, namespaceOf(D->getDeclContext())) ||
          findsByArguments(Search, D))
        tie(Search.Where, Where, D);
}

void NameCheck::declaredUsing(const UsingDirectiveDecl *Using, PieceID Where) {
  const DeclContext *From = namespaceOf(Using->getDeclContext());
  const DeclContext *Target = namespaceOf(Using->getNominatedNamespace());
  // Such is the directive that comes with an unnamed namespace.
  if (Target == From || (Focus && Focus->isSettled(Where)))
    return;
  const bool InFunction = isLocal(Using);
  Directives.push_back({Target, From, Where, InFunction});
  if (InFunction)
    return;
  for (const auto &[Name, Searches] : Lookups)
    for (const Declaration &Offered : Declarations.lookup(Name))
      for (const Lookup &Search : Searches)
        if (Search.Where < Where && covers(Search, From) &&
            llvm::is_contained(
                waysTo(Search, namespaceOf(Offered.Decl->getDeclContext())),
                &Directives.back()))
          match(Search, {Offered.Decl, std::max(Where, Offered.Where)});
}

void NameCheck::lookedUp(Lookup Search) {
  // Settled text misses nothing, but it can find what an extra declares.
  if (Focus && Focus->isSettled(Search.Where) && !Search.Found)
    return;
  Hash Key = combine(Search.Where, Search.Name.getAsOpaqueInteger(),
                     addressOf(Search.Scope), addressOf(Search.Found),
                     Search.Qualified, Search.InTemplate, Search.Elaborated);
  if (Search.Arguments)
    for (const CallArgument &Argument : *Search.Arguments)
      Key = combine(Key, addressOf(Argument.Type.getAsOpaquePtr()),
                    Argument.Loose);
  if (!Seen.insert(Key).second)
    return;
  // What only the arguments lead to, a template finds when it is instantiated.
  const bool Late = Search.Found && findsByArguments(Search, Search.Found);
  if (Search.Found &&
      (Search.ByArgumentsOnly ? Late : !(Search.InTemplate && Late))) {
    bind({.User = Search.Where,
          .Decl = Search.Found,
          .Kind = Search.Elaborated ? Binding::Elaborated : Binding::Certain});
    boundThroughUsing(Search);
  }
  if (const auto Found = Declarations.find(Search.Name);
      Found != Declarations.end())
    for (const Declaration &Later : Found->second)
      match(Search, Later);
  for (const Declaration &Amendment : Amendments.lookup(Search.Name))
    if (reaches(Search, namespaceOf(Amendment.Decl->getDeclContext())) ||
        findsByArguments(Search, Amendment.Decl))
      tie(Search.Where, Amendment.Where, Amendment.Decl);
  // Whatever a unit declares after this is settled.
  if (!Focus)
    Lookups[Search.Name].push_back(std::move(Search));
}

void NameCheck::boundThroughUsing(const Lookup &Search) {
  const DeclContext *Home = namespaceOf(Search.Found->getDeclContext());
  if (covers(Search, Home) || argumentsLeadTo(Search, Home))
    return;
  const FileKey Own = Read.pieces()[Search.Where].File;
  const auto Ways = waysTo(Search, Home);
  if (llvm::any_of(Ways, [&](const Directive *Using) {
        return Using->Target == Home && covers(Search, Using->From) &&
               Using->Where <= Search.Where &&
               Read.pieces()[Using->Where].File == Own;
      }))
    return;
  for (const Directive *Using : Ways)
    if (Using->Where < Search.Where && reaches(Search, Using->From))
      tie(Using->Where, Search.Where, Search.Found);
}

SmallVector<const NameCheck::Directive *>
NameCheck::waysTo(const Lookup &Search, const DeclContext *Namespace) const {
  SmallVector<const Directive *> Ways;
  SmallVector<const DeclContext *> Targets{Namespace};
  for (size_t Next = 0; Next < Targets.size(); ++Next)
    for (const Directive &Using : Directives)
      if (Using.Target == Targets[Next] &&
          (!Using.InFunction || Using.Where == Search.Where)) {
        Ways.push_back(&Using);
        if (!llvm::is_contained(Targets, Using.From))
          Targets.push_back(Using.From);
      }
  return Ways;
}

bool NameCheck::reaches(const Lookup &Search,
                        const DeclContext *Namespace) const {
  return covers(Search, Namespace) ||
         llvm::any_of(waysTo(Search, Namespace),
                      [&Search](const Directive *Using) {
                        return covers(Search, Using->From);
                      });
}

bool NameCheck::wasVisible(const NamedDecl *D, PieceID User) const {
  return D->getPreviousDecl() &&
         llvm::any_of(D->redecls(), [&](const Decl *Other) {
           return isOrdinary(Other) &&
                  Read.pieceAt(Other->getLocation()) < User;
         });
}

void NameCheck::match(const Lookup &Search, const Declaration &Later) {
  if (Later.Where <= Search.Where ||
      (Focus && Focus->precedes(Search.Where, Later.Where)) ||
      (Search.Found && isSameEntity(Search.Found, Later.Decl)) ||
      wasVisible(Later.Decl, Search.Where))
    return;
  const FunctionDecl *Function =
      Later.Decl->getUnderlyingDecl()->getAsFunction();
  const DeclContext *Home = namespaceOf(Later.Decl->getDeclContext());
  if (stopsShortOf(Search, Home))
    return;
  // A function that cannot take the call still hides those further out.
  const bool Hides =
      Search.Found && !Search.Qualified && covers(Search, Home) &&
      Search.Name.isIdentifier() &&
      !Home->Encloses(namespaceOf(Search.Found->getDeclContext())) &&
      !findsByArguments(Search, Search.Found);
  if (Function && Search.Arguments && !Hides &&
      !mayAccept(Function, *Search.Arguments))
    return;
  if (Function && findsByArguments(Search, Later.Decl) && !Hides) {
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

void NameCheck::bind(Binding Use) {
  // Clang declares a built-in function wherever it is first named.
  if ((Use.Decl->isImplicit() && isa<FunctionDecl>(Use.Decl)) ||
      !Seen.insert(combine(addressOf(Use.Decl), Use.User, Use.Kind, 0)).second)
    return;
  Use.Provider = Read.pieceAt(Use.Decl->getLocation());
  if (Read.pieces()[Use.Provider].File != Read.pieces()[Use.User].File)
    Bindings.push_back(Use);
}

void NameCheck::mayBind(const NamedDecl *Candidate, const Lookup &Search) {
  for (const NamedDecl *D : {Candidate, Candidate->getUnderlyingDecl()})
    bind({.User = Search.Where,
          .Decl = D,
          .Kind = Search.Qualified || D != Candidate ? Binding::Possible
                                                     : Binding::Hiding});
}

void NameCheck::mentioned(const NamedDecl *Class, PieceID Where) {
  if (auto &Pieces = Mentions[Class->getCanonicalDecl()];
      !llvm::is_contained(Pieces, Where)) {
    Pieces.push_back(Where);
    declared(Class, Where);
  }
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

bool NameCheck::isDeclared(const NamedDecl *D, PieceID User,
                           const OwnOrder &Order) const {
  return llvm::any_of(D->redecls(), [&](const Decl *Other) {
    return Order.precedes(Read.pieceAt(Other->getLocation()), User);
  });
}

bool NameCheck::isVisible(const NamedDecl *D, PieceID User,
                          const OwnOrder &Order) const {
  if (isDeclared(D, User, Order) ||
      llvm::any_of(Mentions.lookup(D->getCanonicalDecl()),
                   [&](PieceID Where) { return Order.precedes(Where, User); }))
    return true;
  // "using std::malloc" leads back to the namespace that it stands in.
  if (const NamedDecl *Target = D->getUnderlyingDecl();
      isa<UsingShadowDecl>(D) && atNamespaceScope(Target) &&
      namespaceOf(Target->getDeclContext()) == namespaceOf(D->getDeclContext()))
    return isDeclared(Target, User, Order);
  // Whichever of the C library's headers comes first declares such a type.
  return isa<TypedefDecl>(D) &&
         Read.fileOf(Read.pieceAt(D->getLocation())).Toolchain &&
         Order.hasDefined(hashText(("__" + D->getName() + "_defined").str()),
                          User);
}

bool NameCheck::takesLackedClass(const NamedDecl *D,
                                 const OwnOrder &Order) const {
  const auto IsLacked = [&](const ParmVarDecl *Parameter) {
    const NamedDecl *Head = headOf(Parameter->getType());
    const NamedDecl *Class = Head ? definitionOf(Head) : nullptr;
    return Class && !Parameter->hasDefaultArg() &&
           !Order.has(Read.pieceAt(Class->getLocation()));
  };
  const FunctionDecl *Function = D->getUnderlyingDecl()->getAsFunction();
  return Function && llvm::any_of(Function->parameters(), IsLacked);
}

bool NameCheck::isHarmless(const Binding &Use, const OwnOrder &Order) const {
  const auto Visible = [&](const NamedDecl *D) {
    return isVisible(D, Use.User, Order);
  };
  if (Use.Set)
    return llvm::any_of(Use.Set->decls(), Visible);
  // With no namesake to find instead, it declares the same class.
  if (Use.Kind == Binding::Elaborated)
    return isDeclared(Use.Decl, Use.User, Order) ||
           llvm::all_of(Declarations.lookup(Use.Decl->getDeclName()),
                        [&Use](const Declaration &Other) {
                          return isSameEntity(Other.Decl, Use.Decl);
                        });
  if (Visible(Use.Decl))
    return true;
  const DeclContext *Home = namespaceOf(Use.Decl->getDeclContext());
  const auto IsElsewhere = [Home](const Declaration &Other) {
    return namespaceOf(Other.Decl->getDeclContext()) != Home;
  };
  return Use.Kind != Binding::Certain &&
         (wasNeverViable(Use.Decl) || takesLackedClass(Use.Decl, Order)) &&
         (Use.Kind == Binding::Possible ||
          llvm::none_of(Declarations.lookup(Use.Decl->getDeclName()),
                        IsElsewhere));
}

void NameCheck::check(OwnOrder &Order) const {
  const auto Keep = [&Order](PieceID A, PieceID B, const NamedDecl *Subject) {
    Order.keep(A, B,
               [Subject] { return "the name '" + nameOf(Subject) + "'"; });
  };
  for (const Binding &Use : Bindings)
    if (!Order.precedes(Use.Provider, Use.User) && !isHarmless(Use, Order))
      Keep(Use.Provider, Use.User, Use.Decl);
  for (const auto &[Pair, Subject] : Ties)
    Keep(Pair.first, Pair.second, Subject);
  for (const auto &[D, User] : Tested)
    if (const NamedDecl *Definition = definitionOf(D))
      Keep(Read.pieceAt(Definition->getLocation()), User, D);
}

} // namespace odrscan::engine
