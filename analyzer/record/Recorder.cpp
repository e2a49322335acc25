#include "analyzer/record/Recorder.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/Summarizer.h"
#include "analyzer/symbols/SymbolCollector.h"
#include "index/Codec.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/ASTContext.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/MapVector.h"
#include <deque>

using namespace clang;

namespace odrscan {
namespace {

class SymbolFeed : public ASTConsumer {
public:
  explicit SymbolFeed(SymbolCollector &Symbols) : Symbols(Symbols) {}

  bool HandleTopLevelDecl(DeclGroupRef Group) override {
    for (Decl *D : Group)
      Symbols.add(D);
    return true;
  }
  void HandleCXXStaticMemberVarInstantiation(VarDecl *D) override {
    Symbols.add(D);
  }
  void CompleteTentativeDefinition(VarDecl *D) override { Symbols.add(D); }
  void HandleVTable(CXXRecordDecl *Class) override { Symbols.addVTable(Class); }

private:
  SymbolCollector &Symbols;
};

/// Whether "extern template" leaves the definition of \p D to another unit. It
/// may have been instantiated before Clang saw that.
bool isLeftToOthers(const NamedDecl *D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(D))
    return Function->getTemplateSpecializationKind() ==
           TSK_ExplicitInstantiationDeclaration;
  const auto *Variable = dyn_cast<VarDecl>(D);
  return Variable && Variable->getTemplateSpecializationKind() ==
                         TSK_ExplicitInstantiationDeclaration;
}

using SummaryID = uint32_t;

} // namespace

struct Recorder::State {
  State(ASTContext &Context, Files &Sources, TokenLog &Tokens,
        const CodeGenOptions &Options, bool NoImplicitTemplates)
      : Context(Context), Tokens(Tokens), Names(Context),
        Maker(Context, Sources, Tokens, Names, Parts),
        Symbols(Context, Tokens.preprocessor(), Sources, Names, Options,
                NoImplicitTemplates,
                [this](const NamedDecl *D) { return Maker.keyOf(D); }),
        Feed(std::make_unique<SymbolFeed>(Symbols)) {}

  void summarizeText();
  void addWritten(const NamedDecl *Entity, std::vector<SummaryID> &Added);
  std::optional<SummaryID> summaryOf(const NamedDecl *D);
  void follow(ArrayRef<const NamedDecl *> Roots, llvm::BitVector &Seen);
  void addReadings(ArrayRef<SummaryID> IDs, std::vector<std::string> &Encoded);
  Definition recordOf(SummaryID ID);
  std::vector<SummaryID> unwritten(const llvm::BitVector &Needed);

  ASTContext &Context;
  TokenLog &Tokens;
  Mangler Names;
  TypeParts Parts;
  Summarizer Maker;
  SymbolCollector Symbols;
  std::unique_ptr<ASTConsumer> Feed;
  std::function<void(const NamedDecl *)> Observer;

  std::deque<Summary> Summaries;
  llvm::DenseMap<const Decl *, SummaryID> ByDecl;
  /// The last declaration at file scope that was summarized.
  const Decl *LastText = nullptr;
  /// The written entities, and how many of them digest() has followed.
  std::vector<const NamedDecl *> Written;
  size_t Digested = 0;
  /// What is needed whatever the unit emits, as by a static assertion.
  std::vector<const NamedDecl *> Unconditional;
  /// Of the written entities, encoded.
  std::vector<std::string> Readings;
  std::vector<const NamedDecl *> Linked;
  llvm::DenseMap<Hash, SummaryID> ByKey;
};

void Recorder::State::addWritten(const NamedDecl *Entity,
                                 std::vector<SummaryID> &Added) {
  Summary Made = Maker.ofWritten(Entity);
  auto ID = static_cast<SummaryID>(Summaries.size());
  // What such a function refers to is in a summary of its own, once it is used.
  if (!isDefinedOnUse(Entity)) {
    const auto [Entry, New] =
        ByDecl.try_emplace(Entity->getCanonicalDecl(), ID);
    if (New)
      Written.push_back(Entity);
    // C allows a tentative definition before the real one.
    else if (llvm::is_contained(Added, Entry->second) &&
             Summaries[Entry->second].File == Made.File)
      ID = Entry->second;
  }
  if (ID == Summaries.size())
    Summaries.emplace_back();
  Summaries[ID] = std::move(Made);
  const Summary &Stored = Summaries[ID];
  if (Stored.File && Stored.Def.Link != Linkage::Internal)
    Added.push_back(ID);
  if (isa<TagDecl>(Entity) && !Entity->isTemplated())
    Unconditional.push_back(Entity);
  for (const NamedDecl *Inner : Stored.Links.Nested)
    addWritten(Inner, Added);
}

void Recorder::State::summarizeText() {
  const TranslationUnitDecl *Unit = Context.getTranslationUnitDecl();
  const Decl *Next =
      LastText ? LastText->getNextDeclInContext() : *Unit->decls_begin();
  std::vector<SummaryID> Added;
  for (; Next; Next = Next->getNextDeclInContext()) {
    LastText = Next;
    const Meaning Text = Maker.meanings().ofText(Next);
    llvm::append_range(Unconditional, Text.References);
    for (const NamedDecl *Entity : Text.Nested)
      addWritten(Entity, Added);
  }
  makeSet(Added);
  addReadings(Added, Readings);
}

std::optional<SummaryID> Recorder::State::summaryOf(const NamedDecl *D) {
  if (isLeftToOthers(D))
    return std::nullopt;
  if (const auto Found = ByDecl.find(D->getCanonicalDecl());
      Found != ByDecl.end())
    return Found->second;
  const FunctionDecl *Function = D->getAsFunction();
  const bool Defaulted = Function && Function->isDefaulted();
  const NamedDecl *Entity =
      Defaulted || isInstance(D) ? definitionOf(D) : nullptr;
  if (!Entity || Entity->isTemplated() || (Function && !Entity->hasBody()) ||
      // The members of a local class are walked with their function.
      (isLocal(Entity) && !(Function && Function->getPrimaryTemplate())))
    return std::nullopt;
  const auto ID = static_cast<SummaryID>(Summaries.size());
  ByDecl[D->getCanonicalDecl()] = ID;
  Summaries.push_back(Maker.ofMade(Entity));
  if (Observer)
    Observer(Entity);
  return ID;
}

/// Marks all that \p Roots refer to, and summarizes the instances on the way.
void Recorder::State::follow(ArrayRef<const NamedDecl *> Roots,
                             llvm::BitVector &Seen) {
  std::vector<const NamedDecl *> Pending = Roots.vec();
  while (!Pending.empty()) {
    const std::optional<SummaryID> ID = summaryOf(Pending.back());
    Pending.pop_back();
    if (!ID)
      continue;
    if (*ID >= Seen.size())
      Seen.resize(2 * Summaries.size());
    if (Seen.test(*ID))
      continue;
    Seen.set(*ID);
    llvm::append_range(Pending, Summaries[*ID].Links.References);
  }
}

Definition Recorder::State::recordOf(SummaryID ID) {
  Definition Def = Summaries[ID].Def;
  for (const NamedDecl *Internal : Summaries[ID].Links.Internals)
    Def.Internals.push_back(Maker.keyOf(Internal));
  makeSet(Def.Internals);
  return Def;
}

void Recorder::State::addReadings(ArrayRef<SummaryID> IDs,
                                  std::vector<std::string> &Encoded) {
  // A file without a guard can be read several times, in different processes.
  // So written definitions are grouped by each time that it was entered.
  const SourceManager &Sources = Context.getSourceManager();
  llvm::MapVector<std::pair<const SourceFile *, FileID>, Reading> Groups;
  for (const SummaryID ID : IDs) {
    const Summary &Made = Summaries[ID];
    const FileID Entered =
        Made.Def.Pattern != 0 || Made.Def.Link == Linkage::Internal
            ? FileID()
            : Sources.getFileID(
                  Sources.getExpansionLoc(Made.Decl->getLocation()));
    Groups[{Made.File, Entered}].Definitions.push_back(recordOf(ID));
  }
  for (auto &[Where, Group] : Groups) {
    Group.File = Where.first->Path;
    const auto Order = [](const Definition &D) {
      return std::tuple(D.Key, D.variant(), D.Line);
    };
    std::ranges::sort(Group.Definitions, {}, Order);
    const auto Repeats =
        std::ranges::unique(Group.Definitions, {}, &Definition::Key);
    Group.Definitions.erase(Repeats.begin(), Repeats.end());
    Encoded.push_back(encode(Group));
  }
}

/// The shared instances among \p Needed, and the internal entities that the
/// others reach.
std::vector<SummaryID>
Recorder::State::unwritten(const llvm::BitVector &Needed) {
  std::vector<SummaryID> IDs;
  std::vector<const NamedDecl *> Pending;
  for (const SummaryID ID : Needed.set_bits()) {
    const Summary &Made = Summaries[ID];
    if (!Made.File || Made.Def.Link == Linkage::Internal)
      continue;
    if (Made.Def.Pattern != 0)
      IDs.push_back(ID);
    llvm::append_range(Pending, Made.Links.Internals);
  }
  llvm::DenseSet<SummaryID> Seen;
  while (!Pending.empty()) {
    const std::optional<SummaryID> ID = summaryOf(Pending.back());
    Pending.pop_back();
    if (!ID || !Seen.insert(*ID).second || !Summaries[*ID].File)
      continue;
    IDs.push_back(*ID);
    llvm::append_range(Pending, Summaries[*ID].Links.Internals);
  }
  return IDs;
}

Recorder::Recorder(ASTContext &Context, Files &Sources, TokenLog &Tokens,
                   const CodeGenOptions &Options, bool NoImplicitTemplates)
    : Self(std::make_unique<State>(Context, Sources, Tokens, Options,
                                   NoImplicitTemplates)) {}

Recorder::~Recorder() = default;

ASTConsumer &Recorder::consumer() { return *Self->Feed; }

TypeParts &Recorder::typeParts() { return Self->Parts; }

void Recorder::observe(std::function<void(const NamedDecl *)> Observer) {
  Self->Observer = std::move(Observer);
}

Hash Recorder::keyOf(const NamedDecl *D) { return Self->Maker.keyOf(D); }

void Recorder::digest(ArrayRef<const FunctionDecl *> Instances) {
  Self->summarizeText();
  Self->Tokens.clear();
  std::vector<const NamedDecl *> Roots(Instances.begin(), Instances.end());
  llvm::append_range(Roots, ArrayRef(Self->Written).drop_front(Self->Digested));
  Self->Digested = Self->Written.size();
  llvm::BitVector Seen;
  Self->follow(Roots, Seen);
  Self->Symbols.prepare(Instances);
}

UnitRecords Recorder::finish() {
  Self->summarizeText();
  Emission Emitted = Self->Symbols.finish();
  UnitRecords Records{.Readings = std::move(Self->Readings),
                      .Symbols = std::move(Emitted.Symbols)};
  Self->Linked = std::move(Emitted.Linked);
  llvm::BitVector Seen;
  Self->follow(Emitted.Live, Seen);
  Self->follow(Self->Unconditional, Seen);
  for (const SummaryID ID : Seen.set_bits()) {
    const Summary &Made = Self->Summaries[ID];
    if (Made.File && Made.Def.Link == Linkage::Shared &&
        Made.Def.Kind != EntityKind::Class && Made.Def.Kind != EntityKind::Enum)
      Records.Used.push_back(Made.Def.Key);
  }
  makeSet(Records.Used);
  Self->follow(Self->Written, Seen);
  Self->addReadings(Self->unwritten(Seen), Records.Readings);
  makeSet(Records.Readings);
  return Records;
}

ArrayRef<const NamedDecl *> Recorder::linked() const { return Self->Linked; }

std::optional<Recorded> Recorder::find(Hash Key) {
  if (Self->ByKey.empty())
    for (const auto &[ID, Made] : llvm::enumerate(Self->Summaries))
      if (Made.File)
        Self->ByKey.try_emplace(Made.Def.Key, ID);
  const auto Found = Self->ByKey.find(Key);
  if (Found == Self->ByKey.end())
    return std::nullopt;
  const Summary &Made = Self->Summaries[Found->second];
  Recorded Result{.Decl = Made.Decl,
                  .Def = Self->recordOf(Found->second),
                  .Symbol = Self->Maker.symbolOf(Made.Decl),
                  .Facts = Self->Maker.factsOf(Made)};
  if (Made.Def.Pattern == 0)
    Result.Tokens = Self->Tokens.locations(
        tokensOf(Made.Decl, Made.Links.Nested, Self->Tokens));
  return Result;
}

} // namespace odrscan
