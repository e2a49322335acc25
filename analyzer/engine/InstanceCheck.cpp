#include "analyzer/engine/InstanceCheck.h"
#include "analyzer/engine/Overloads.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/Names.h"
#include "clang/Sema/Sema.h"
#include "clang/Sema/TemplateInstCallback.h"

using namespace clang;

namespace odrscan::engine {
namespace {

using Activity = Sema::CodeSynthesisContext;

/// What the standard library's templates call unqualified, besides operators.
constexpr auto CustomizationPoints = std::to_array<llvm::StringLiteral>(
    {"swap", "make_error_code", "make_error_condition", "abs", "sqrt", "pow",
     "exp", "log", "log10", "sin", "cos", "tan", "sinh", "cosh", "tanh", "asin",
     "acos", "atan", "atan2"});
constexpr auto CustomizationPointsSince20 = std::to_array<llvm::StringLiteral>(
    {"begin", "end", "rbegin", "rend", "size", "iter_swap", "iter_move",
     "strong_order", "weak_order", "partial_order", "from_stream"});

bool mayMatch(ArrayRef<TemplateArgument> Pattern,
              ArrayRef<TemplateArgument> Actual) {
  return llvm::all_of(llvm::zip(Pattern, Actual), [](const auto &Pair) {
    const auto &[Wanted, Given] = Pair;
    if (Wanted.getKind() != TemplateArgument::Type ||
        Given.getKind() != TemplateArgument::Type)
      return true;
    const NamedDecl *Head = headOf(Wanted.getAsType());
    return !Head || Head == headOf(Given.getAsType());
  });
}

/// The specialization or explicit instantiation that a class is, or is made
/// from.
const Decl *specializationOf(const Decl *D) {
  const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(D);
  if (!Class || Class->isExplicitInstantiationOrSpecialization())
    return Class;
  return dyn_cast<ClassTemplatePartialSpecializationDecl *>(
      Class->getSpecializedTemplateOrPartial());
}

/// The library's traits need complete classes, except to ask whether a pointer
/// to one converts to a pointer to another.
bool relatesClasses(const Decl *Template, const TagList &Tags) {
  const auto *Trait = dyn_cast<NamedDecl>(Template);
  return !llvm::all_equal(Tags) && Trait && Trait->getIdentifier() &&
         (isa<ConceptDecl>(Trait) ||
          Trait->getName().ltrim('_').starts_with("is_"));
}

/// An alias, a concept or a variable is substituted as a part of any template.
const Decl *familyOrAny(const Decl *D) {
  const Decl *Family = familyOf(D);
  return isa<TagDecl, FunctionDecl>(Family) ? Family : nullptr;
}

} // namespace

class InstanceCheck::Listener : public TemplateInstantiationCallback {
public:
  explicit Listener(InstanceCheck &Self) : Self(Self) {}

  void initialize(const Sema &) override {}
  void finalize(const Sema &) override {}

  void atTemplateBegin(const Sema &, const Activity &Next) override {
    if (!Self.Current)
      return;
    Starts.push_back(Self.Open.size());
    TagList Tags;
    switch (Next.Kind) {
    case Activity::Memoization:
      Self.addKnown(Next.Entity);
      break;
    case Activity::TemplateInstantiation:
      // Choosing a class's pattern is an activity of its own, before this one.
      Self.addKnown(Next.Entity);
      Self.Parts.addArgumentsOf(Tags, Next.Entity);
      Self.addSubjects(Tags, Next.Entity, /*Probing=*/false);
      break;
    case Activity::DefaultTemplateArgumentInstantiation:
    case Activity::DeducedTemplateArgumentSubstitution:
    case Activity::ExplicitTemplateArgumentSubstitution:
    case Activity::ConstraintsCheck:
      Self.Parts.add(Tags, Next.template_arguments());
      Self.addSubjects(Tags, Next.Template ? Next.Template : Next.Entity,
                       /*Probing=*/true);
      break;
    default:
      break;
    }
  }

  void atTemplateEnd(const Sema &, const Activity &Done) override {
    if (!Self.Current)
      return;
    const size_t Start = Starts.pop_back_val();
    if (Done.Kind == Activity::TemplateInstantiation) {
      const auto First = Self.Open.begin() + static_cast<ptrdiff_t>(Start);
      std::sort(First, Self.Open.end());
      Self.Open.erase(std::unique(First, Self.Open.end()), Self.Open.end());
      Self.Instances[Done.Entity->getCanonicalDecl()] = {
          *Self.Current,
          ArrayRef(Self.Open).drop_front(Start).copy(Self.Storage)};
    }
    if (Starts.empty())
      Self.charge(*Self.Current);
  }

private:
  InstanceCheck &Self;
  SmallVector<size_t> Starts;
};

InstanceCheck::InstanceCheck(Sema &Semantics, const Trace &Read, Files &Sources,
                             TypeParts &Parts)
    : Semantics(Semantics), Read(Read), Sources(Sources), Parts(Parts) {
  auto Added = std::make_unique<Listener>(*this);
  Listening = Added.get();
  Semantics.TemplateInstCallbacks.push_back(std::move(Added));
  for (const StringRef Name : CustomizationPoints)
    Callers[&Semantics.Context.Idents.get(Name)].push_back(nullptr);
  if (Semantics.getLangOpts().CPlusPlus20)
    for (const StringRef Name : CustomizationPointsSince20)
      Callers[&Semantics.Context.Idents.get(Name)].push_back(nullptr);
}

void InstanceCheck::setPiece(PieceID User) {
  const Piece &Text = Read.pieces()[User];
  Current = Text.By == Author::Toolchain ? std::nullopt : std::optional(User);
}

void InstanceCheck::stop() {
  llvm::erase_if(Semantics.TemplateInstCallbacks,
                 [this](const auto &Any) { return Any.get() == Listening; });
  Listening = nullptr;
  // Alone, an explicit instantiation makes its functions on the spot.
  for (const auto &[Function, Deferred] : Early)
    if (Function->getTemplateSpecializationKind() ==
        TSK_ExplicitInstantiationDefinition)
      Requested.emplace_back(Function, Deferred);
}

void InstanceCheck::emitted(ArrayRef<const NamedDecl *> Linked) {
  const auto RunsAtStart = [](const NamedDecl *D) {
    const auto *Variable = dyn_cast<VarDecl>(D);
    return Variable && !Variable->isStaticLocal() && Variable->hasInit() &&
           Variable->getTemplateSpecializationKind() ==
               TSK_ImplicitInstantiation &&
           (!Variable->hasConstantInitialization() ||
            Variable->needsDestruction(D->getASTContext()));
  };
  // A body that "extern template" withholds may have asked for such a variable.
  if (llvm::any_of(Linked, RunsAtStart))
    for (const auto &[Function, Deferred] : Early)
      if (Function->getTemplateSpecializationKind() ==
          TSK_ExplicitInstantiationDeclaration)
        Requested.emplace_back(Function, Deferred);
}

void InstanceCheck::searched(DeclarationName Name, ArrayRef<Expr *> Arguments) {
  if (!Listening)
    return;
  // Other text cannot look into a function's body, unless it is evaluated or
  // gives the return type.
  const auto &Stack = Semantics.CodeSynthesisContexts;
  const auto *Function =
      !Stack.empty() && Stack.back().Kind == Activity::TemplateInstantiation
          ? dyn_cast<FunctionDecl>(Stack.back().Entity)
          : nullptr;
  const bool Private =
      Stack.empty() || (Function && !isEager(Function) && !isLocal(Function));
  if (!Current && Stack.empty())
    return;
  Searches.add(Name, Arguments, Current.value_or(0), Private && Current);
  // An operator!= keeps the operator== beside it from being reversed.
  if (Name.getCXXOverloadedOperator() == OO_EqualEqual &&
      Semantics.getLangOpts().CPlusPlus20)
    searched(
        Semantics.Context.DeclarationNames.getCXXOperatorName(OO_ExclaimEqual),
        Arguments);
}

void InstanceCheck::addClass(const TagDecl *Tag, const Decl *Family) {
  for (const Decl *Involved :
       {static_cast<const Decl *>(headOf(Tag)),
        cast<Decl>(namespaceOf(Tag->getDeclContext()))}) {
    Open.emplace_back(Involved, nullptr);
    if (Family)
      Open.emplace_back(Involved, Family);
  }
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Tag);
      Class && Class->hasDefinition())
    for (const CXXBaseSpecifier &Base : Class->bases())
      if (const TagDecl *Inherited = Base.getType()->getAsTagDecl();
          Inherited && !Inherited->isDependentContext())
        addClass(Inherited, Family);
}

ArrayRef<const TagDecl *> InstanceCheck::memberTypesOf(const TagDecl *Tag) {
  const TagDecl *Definition = Tag->getDefinition();
  if (!Definition || Definition->isBeingDefined())
    return {};
  const auto [Entry, New] = MemberTypes.try_emplace(Definition);
  if (New) {
    for (const Decl *Member : Definition->decls())
      if (const auto *Alias = dyn_cast<TypedefNameDecl>(Member);
          Alias && Alias->getAccess() == AS_public)
        Parts.add(Entry->second, Alias->getUnderlyingType());
      else if (const auto *Field = dyn_cast<FieldDecl>(Member);
               Field && Field->getAccess() == AS_public)
        Parts.add(Entry->second, Field->getType());
    makeSet(Entry->second);
  }
  return Entry->second;
}

void InstanceCheck::addSubjects(TagList Tags, const Decl *Template,
                                bool Probing) {
  if (Tags.empty() && !Probing)
    return;
  const Decl *Family = nullptr;
  if (Template && inLibraryNamespace(Template)) {
    Probing = relatesClasses(Template, Tags);
  } else if (Template) {
    Family = familyOf(Template);
    if (Probing)
      Open.emplace_back(Family, nullptr);
  }
  if (Probing)
    for (const TagDecl *Tag : TagList(Tags))
      llvm::append_range(Tags, memberTypesOf(Tag));
  for (const TagDecl *Tag : Tags) {
    addClass(Tag, Family);
    if (Probing && isa<RecordDecl>(Tag))
      Open.emplace_back(headOf(Tag), headOf(Tag));
  }
}

void InstanceCheck::addKnown(const Decl *Instance) {
  if (const auto Found = Instances.find(Instance->getCanonicalDecl());
      Found != Instances.end())
    llvm::append_range(Open, Found->second.Subjects);
  if (isa<TagDecl>(Instance) && isInstance(Instance) &&
      !inLibraryNamespace(Instance))
    Open.emplace_back(nullptr, familyOf(Instance));
  if (const Decl *Chosen = specializationOf(Instance);
      Chosen &&
      (isInstance(Chosen) || !Sources.inToolchain(Chosen->getLocation())))
    Open.emplace_back(Chosen->getCanonicalDecl(), nullptr);
}

void InstanceCheck::charge(PieceID User) {
  Open.emplace_back();
  for (const Subject Involved : Open)
    if (auto &Pieces = Users[Involved]; Pieces.empty() || Pieces.back() != User)
      Pieces.push_back(User);
  Open.clear();
}

void InstanceCheck::calledByTemplate(DeclarationName Name, const Decl *Caller) {
  if (!Listening)
    return;
  const Decl *Family = familyOrAny(Caller);
  if (auto &Known = Callers[Name]; !llvm::is_contained(Known, Family))
    Known.push_back(Family);
}

void InstanceCheck::probedByTemplate(const NamedDecl *Class,
                                     const Decl *Prober) {
  if (Listening && !inLibraryNamespace(Class) &&
      !inSameFile(Class, definitionOf(Class)))
    Probes.insert({Class, familyOrAny(Prober)});
}

void InstanceCheck::used(const Decl *Instance, PieceID User) {
  if (!Listening)
    return;
  addKnown(Instance);
  charge(User);
}

void InstanceCheck::probed(ArrayRef<TemplateArgument> Arguments, PieceID User) {
  if (!Listening)
    return;
  TagList Tags;
  Parts.add(Tags, Arguments);
  addSubjects(Tags, nullptr, /*Probing=*/true);
  charge(User);
}

std::optional<PieceID> InstanceCheck::birthOf(const Decl *Instance) const {
  const auto Found = Instances.find(Instance->getCanonicalDecl());
  return Found == Instances.end() ? std::nullopt
                                  : std::optional(Found->second.Birth);
}

std::vector<const FunctionDecl *>
InstanceCheck::instantiatePending(PieceID Deferred) {
  Current = Deferred;
  std::vector<const FunctionDecl *> Functions;
  std::deque<Sema::PendingImplicitInstantiation> Left;
  auto &Pending = Semantics.PendingInstantiations;
  for (; !Pending.empty() && !Semantics.getDiagnostics().hasErrorOccurred();
       Pending.pop_front()) {
    const auto [D, At] = Pending.front();
    auto *Function = dyn_cast<FunctionDecl>(D);
    const auto *Pattern =
        Function ? Function->getTemplateInstantiationPattern() : nullptr;
    TagList Tags;
    Parts.addArgumentsOf(Tags, D);
    if (!Pattern || !Pattern->isDefined() || Function->isMultiVersion() ||
        llvm::any_of(Tags, [](const TagDecl *Tag) {
          return !cast<TagDecl>(headOf(Tag))->getDefinition();
        })) {
      Left.emplace_back(D, At);
      continue;
    }
    Semantics.InstantiateFunctionDefinition(At, Function, /*Recursive=*/false,
                                            /*DefinitionRequired=*/false,
                                            /*AtEndOfTU=*/false);
    if (Function->isDefined()) {
      Function->setInstantiationIsPending(false);
      Functions.push_back(Function);
      if (Function->getTemplateSpecializationKind() ==
          TSK_ImplicitInstantiation)
        Early.emplace_back(Function, Deferred);
    } else {
      Left.emplace_back(D, At);
    }
  }
  Pending = std::move(Left);
  return Functions;
}

void InstanceCheck::instantiateAll(PieceID Deferred) {
  Current = Deferred;
  Semantics.DefineUsedVTables();
  Semantics.PerformPendingInstantiations(/*LocalOnly=*/false,
                                         /*AtEndOfTU=*/false);
}

bool InstanceCheck::inSameFile(const Decl *A, const Decl *B) const {
  return B &&
         &Sources.fileAt(A->getLocation()) == &Sources.fileAt(B->getLocation());
}

void InstanceCheck::declared(const NamedDecl *D, PieceID Where) {
  if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(D))
    hookSpecialization(Class, Where,
                       isa<ClassTemplatePartialSpecializationDecl>(D));
  else if (const auto *Variable = dyn_cast<VarTemplateSpecializationDecl>(D))
    hookSpecialization(Variable, Where,
                       isa<VarTemplatePartialSpecializationDecl>(D));
  else if (const FunctionDecl *Function =
               D->getUnderlyingDecl()->getAsFunction();
           Function &&
           (Function->getNumParams() != 0 || Function->isVariadic()))
    hookFunction(D, Where);
}

void InstanceCheck::hookFunction(const NamedDecl *D, PieceID Where) {
  SmallVector<const Decl *> Classes;
  for (const ParmVarDecl *Parameter :
       D->getUnderlyingDecl()->getAsFunction()->parameters()) {
    const NamedDecl *Head = headOf(Parameter->getType());
    if (!Head || inLibraryNamespace(Head) || Parameter->hasDefaultArg())
      continue;
    if (inSameFile(D, definitionOf(Head)))
      return;
    Classes.push_back(Head);
  }
  if (Classes.empty())
    Classes.push_back(inLibraryNamespace(D)
                          ? nullptr
                          : cast<Decl>(namespaceOf(D->getDeclContext())));
  for (const Decl *On : Classes)
    Hooks.push_back({D, Where, On});
}

template <typename Specialization>
void InstanceCheck::hookSpecialization(const Specialization *D, PieceID Where,
                                       bool Partial) {
  const auto *Primary = D->getSpecializedTemplate();
  if (inSameFile(D, Primary->getCanonicalDecl()))
    return;
  const ArrayRef<TemplateArgument> Arguments = D->getTemplateArgs().asArray();
  Hook Added{D, Where, D->getCanonicalDecl()};
  // Sema reports neither the later uses of a variable's instance, nor a probe
  // of a class that has no definition yet. But such a probe declares the class.
  const auto WasNamed = [&] {
    if (!Partial)
      return !D->isExplicitSpecialization() || D->getPreviousDecl();
    return llvm::any_of(Primary->specializations(), [&](const auto *Named) {
      return !Named->isExplicitSpecialization() &&
             mayMatch(Arguments, Named->getTemplateArgs().asArray());
    });
  };
  if (isa<VarDecl>(D) ||
      (!definitionOf(Primary->getTemplatedDecl()) && WasNamed()))
    Added.On = nullptr;
  // Each instance of a class has its own copy of a member template.
  if (D->getDeclContext()->isDependentContext()) {
    Added.On = nullptr;
    Added.Within = inLibraryNamespace(D) ? nullptr : familyOf(D);
  }
  Hooks.push_back(Added);
  if (const std::optional<PieceID> Birth =
          isInstance(D) ? birthOf(D) : std::nullopt)
    Missed.emplace_back(Added, *Birth);
  // An explicit specialization that comes too late is an error.
  if (!Partial)
    return;
  for (const Specialization *Instance : Primary->specializations())
    if (isInstance(Instance) &&
        mayMatch(Arguments, Instance->getTemplateArgs().asArray())) {
      const PieceID Birth = birthOf(Instance).value_or(
          Read.pieceAt(Instance->getPointOfInstantiation()));
      if (Birth < Where && (birthOf(Instance) || patternOf(Instance) != D))
        Missed.emplace_back(Added, Birth);
    }
}

void InstanceCheck::check(OwnOrder &Order) {
  const auto Keep = [&Order](const Hook &Added, PieceID User) {
    // It makes the instance that a unit's end would, if no other hook comes
    // between.
    if (isInstance(Added.Declared) && Order.isSettled(Added.Where) &&
        Order.trace().pieces()[User].Deferred != Deferral::None)
      return;
    Order.keep(Added.Where, User, [&Added] {
      return "instances that '" + nameOf(Added.Declared) + "' can change";
    });
  };
  const auto KeepAll = [&](const Hook &Added, Subject Involved) {
    if (const auto Found = Users.find(Involved); Found != Users.end())
      for (const PieceID User : Found->second)
        if (!Order.agrees(Added.Where, User) &&
            Searches.couldFind(Added.Declared, User))
          Keep(Added, User);
  };
  const auto KeepDefinition = [&](const Decl *Class, Subject Involved) {
    if (const NamedDecl *Definition = definitionOf(Class))
      KeepAll({Definition, Read.pieceAt(Definition->getLocation()), Class},
              Involved);
  };
  for (const Hook &Added : Hooks) {
    const DeclarationName Name = Added.Declared->getDeclName();
    SmallVector<const Decl *, 1> Templates{nullptr};
    if (Added.Declared->getUnderlyingDecl()->getAsFunction() &&
        Name.getNameKind() != DeclarationName::CXXOperatorName)
      Templates = Callers.lookup(Name);
    for (const Decl *Template : Templates)
      KeepAll(Added, {Added.On, Added.On ? Template : Added.Within});
  }
  for (const auto &[Function, Deferred] : Requested)
    Order.undo(Deferred, "'" + nameOf(Function) +
                             "' was made before its explicit instantiation");
  for (const auto &[Added, User] : Missed)
    Keep(Added, User);
  for (const Subject &Involved : Users.keys())
    if (Involved.first && Involved.first == Involved.second)
      KeepDefinition(Involved.first, Involved);
  for (const auto &[Class, Prober] : Probes)
    KeepDefinition(Class, {Prober, nullptr});
}

} // namespace odrscan::engine
