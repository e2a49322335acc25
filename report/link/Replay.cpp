#include "report/link/Replay.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include <algorithm>

namespace odrscan::linking {

Replay::Replay(const Product &Whole, Module &Result,
               std::vector<Resolution> &Table)
    : Whole(Whole), Result(Result), Command(*Result.Command), Table(Table) {
  prepare();
  if (uses(Linker::Mold))
    readAtOnce();
  else
    readInOrder();
  listLibraries();
  listUnresolved();
  if (Result.Kind == FileKind::Executable && !Command.AllowSharedUndefined)
    listUnresolvedInLibraries();
  for (const SymbolID Name : Touched)
    listRivalries(Name);
}

Replay::~Replay() {
  for (const SymbolID Name : Touched)
    Table[Name] = {};
}

Resolution &Replay::stateOf(SymbolID Name) {
  if (!std::exchange(Table[Name].Touched, true))
    Touched.push_back(Name);
  return Table[Name];
}

/// The end of the group that input \p First opens, or else the next input.
static uint32_t endOfGroup(const Link &Command, uint32_t First) {
  const uint32_t Group = Command.Inputs[First].Group;
  uint32_t End = First + 1;
  while (Group != 0 && End < Command.Inputs.size() &&
         Command.Inputs[End].Group == Group)
    ++End;
  return End;
}

void Replay::prepare() {
  for (const auto &[Input, ID] : llvm::enumerate(Result.Inputs)) {
    const auto [Entry, IsNew] = Sources.try_emplace(ID);
    if (IsNew)
      Entry->second.First = Input;
    Entry->second.Last = endOfGroup(Command, Input) - 1;
  }
  for (const std::string &Name : Command.Wrapped) {
    const SymbolID Plain = Whole.Names.find(Name).value_or(NoID);
    Renamed[Plain] = Whole.Names.find("__wrap_" + Name).value_or(NoID);
    if (const std::optional<SymbolID> Real = Whole.Names.find("__real_" + Name))
      Renamed[*Real] = Plain;
  }
  // In GNU ld, -u pulls in a member but does not call for a library.
  for (const std::string &Name : llvm::reverse(Command.Required))
    Pending.push_back(
        {Whole.Names.find(Name).value_or(NoID),
         uses(Linker::Bfd) ? Referrer::Command : Referrer::Object});
}

void Replay::readInOrder() {
  resolvePending();
  for (uint32_t First = 0; First < Result.Inputs.size();) {
    const uint32_t End = endOfGroup(Command, First);
    readGroup(First, End);
    First = End;
  }
  if (uses(Linker::Lld))
    readWrappers();
}

/// gold goes round a group again only for the references of objects.
void Replay::readGroup(uint32_t First, uint32_t End) {
  const uint32_t &Progress = uses(Linker::Gold) ? Novelties : Steps;
  uint32_t Before = Progress;
  for (const uint32_t Input : llvm::seq(First, End))
    readInput(Input);
  while (End - First > 1 && std::exchange(Before, Progress) != Progress)
    for (const uint32_t Input : llvm::seq(First, End))
      if (Whole.Files[Result.Inputs[Input]].Kind != FileKind::Object &&
          !Command.Inputs[Input].WholeArchive)
        readInput(Input);
}

/// lld resolves a link as if nothing were wrapped, and renames afterwards.
void Replay::readWrappers() {
  for (const std::string &Name : Command.Wrapped) {
    const SymbolID Plain = Whole.Names.find(Name).value_or(NoID);
    const std::optional<SymbolID> Real = Whole.Names.find("__real_" + Name);
    const bool Known =
        Table[Plain].Touched ||
        llvm::any_of(Whole.Offers[Plain], [this](const Offer &Each) {
          return Sources.contains(Each.File);
        });
    if (Known)
      want(unwrap(Plain));
    resolvePending();
    // The wrapper that has just come in may be the first to name it.
    if (Real && Table[*Real].Wanted)
      want(Plain);
    resolvePending();
  }
}

void Replay::readAtOnce() {
  // mold skips a library that it has read, whatever options it has this time.
  for (const auto &[Input, ID] : llvm::enumerate(Result.Inputs))
    if (Whole.Files[ID].Kind == FileKind::Object || Sources[ID].First == Input)
      readInput(Input);
  resolvePending();
  sortByInput();
}

void Replay::sortByInput() {
  auto Order = llvm::to_vector(llvm::seq<uint32_t>(Origins.size()));
  std::ranges::sort(Order, {},
                    [this](uint32_t At) { return std::pair(Origins[At], At); });
  std::vector<Member> Sorted;
  Sorted.reserve(Order.size());
  for (const uint32_t At : Order)
    Sorted.push_back(Result.Members[At]);
  Result.Members = std::move(Sorted);
}

void Replay::readInput(uint32_t Input) {
  Current = Input;
  const FileID ID = Result.Inputs[Input];
  const InputFile &File = Whole.Files[ID];
  Result.Blind.add(File.Blind);
  const bool InOrder = !uses(Linker::Mold);
  if (File.Kind == FileKind::SharedLibrary) {
    openLibrary(ID, Command.Inputs[Input].AsNeeded);
  } else if (File.Kind == FileKind::Archive &&
             !Command.Inputs[Input].WholeArchive) {
    searchArchive(ID);
  } else {
    for (const uint32_t Part : llvm::seq<uint32_t>(File.Parts.size())) {
      take(ID, Part, NoID);
      if (InOrder)
        resolvePending();
    }
  }
  if (InOrder)
    resolvePending();
}

void Replay::searchArchive(FileID ID) {
  Source &Archive = Sources[ID];
  uint32_t Cursor = 0;
  while (!Archive.Queue.empty()) {
    auto Next = Archive.Queue.lower_bound({Cursor, 0});
    if (Next == Archive.Queue.end())
      Next = Archive.Queue.begin();
    const auto [Part, Name] = *Next;
    Archive.Queue.erase(Next);
    if (!pullsFor(ID, Part, Name))
      continue;
    Cursor = Part + 1;
    Archive.PartsSeen = std::max(Archive.PartsSeen, Cursor);
    take(ID, Part, Name);
    resolvePending();
  }
  Archive.PartsSeen = Whole.Files[ID].Parts.size();
}

bool Replay::pullsFor(FileID ID, uint32_t Part, SymbolID Name) const {
  const Resolution &State = Table[Name];
  if (!State.defined())
    return true;
  // GNU ld trades a common symbol for an initialized variable, unless a library
  // has given it one.
  if (!uses(Linker::Bfd) || State.Winner == nullptr ||
      State.Winner->Is != Claim::Common)
    return false;
  bool Offered = false;
  for (const Offer &Each : Whole.Offers[Name]) {
    if (Each.Definer->Is != Claim::Strong ||
        Each.Definer->Kind == SymbolKind::Function)
      continue;
    if (accepts(Each))
      return false;
    Offered |= Each.File == ID && Each.Part == Part;
  }
  return Offered;
}

/// GNU ld forgets an --as-needed library at once if nothing calls for it. The
/// others use its symbols, and decide at the end whether it is needed.
void Replay::openLibrary(FileID ID, bool AsNeeded) {
  Source &Library = Sources[ID];
  if (!AsNeeded || (uses(Linker::Bfd) && isCalledFor(ID)))
    Library.Needed = true;
  if (Library.PartsSeen != 0 || (uses(Linker::Bfd) && !Library.Needed))
    return;
  // A library's undefined symbols come first in its table, and lld pulls in
  // members for them before it has seen the definitions.
  if (uses(Linker::Lld)) {
    wantImports(ID);
    resolvePending();
  }
  Library.PartsSeen = 1;
  Opened[Current] = ID;
  ++Steps;
  for (const auto &[Part, Name] : std::exchange(Library.Queue, {}))
    if (const Offer *Best = bestSeenOffer(Name);
        Best != nullptr && Best->File == ID && !Table[Name].defined())
      provide(*Best);
  if (!searchesBack() || (uses(Linker::Mold) && Library.Needed))
    wantImports(ID);
}

void Replay::wantImports(FileID ID) {
  for (const Unresolved &Import :
       llvm::reverse(Whole.Modules[Whole.Files[ID].Shared].Imports))
    Pending.push_back({Import.Name, Referrer::Library});
}

bool Replay::isCalledFor(FileID ID) const {
  const bool ComesAnyway = llvm::any_of(Sources, [&](const auto &Entry) {
    return Entry.second.Needed &&
           llvm::is_contained(
               Whole.Modules[Whole.Files[Entry.first].Shared].Needs,
               Whole.Files[ID].Shared);
  });
  return llvm::any_of(Sources.at(ID).Queue, [&](const auto &Entry) {
    const Resolution &State = Table[Entry.second];
    return pullsFor(ID, 0, Entry.second) &&
           State.Visible == Visibility::Default &&
           (State.WantedByObject || State.Winner != nullptr ||
            (State.WantedByLibrary && !ComesAnyway));
  });
}

void Replay::take(FileID ID, uint32_t Part, SymbolID For) {
  Source &From = Sources[ID];
  const InputFile &File = Whole.Files[ID];
  if (!From.Taken.insert(Part).second && For != NoID)
    return;
  ++Steps;
  for (const ObjectID Object : File.Parts[Part]) {
    const Member &Added = Result.Members.emplace_back(
        Member{Object, File.Kind == FileKind::Archive ? ID : NoID, For,
               For != NoID && Result.Blind.any() ? Certainty::AfterBlindSpot
                                                 : Certainty::Sure});
    Origins.emplace_back(For == NoID ? Current : From.First, Part);
    for (const Mention &Definer : Whole.Names.Objects[Object].Defines)
      define(Definer, Added);
  }
  for (const ObjectID Object : llvm::reverse(File.Parts[Part]))
    for (const Mention &Need : llvm::reverse(Whole.Names.Objects[Object].Needs))
      noteReference(Need);
}

void Replay::define(const Mention &Definer, const Member &Owner) {
  Resolution &State = stateOf(Definer.Name);
  State.Visible = std::max(State.Visible, Definer.Visible);
  State.Given |= Owner.PulledFor == NoID && Definer.Is != Claim::Common;
  if (State.Winner != nullptr && !Definer.beats(*State.Winner))
    return;
  State.Winner = &Definer;
  State.Owner = Owner;
  if (Definer.Is == Claim::Common && uses(Linker::Bfd))
    queueOffers(Definer.Name);
  else if (Definer.Is == Claim::Common && uses(Linker::Mold))
    want(Definer.Name);
}

void Replay::noteReference(const Mention &Need) {
  const SymbolID Name = uses(Linker::Lld) ? Need.Name : unwrap(Need.Name);
  Resolution &State = stateOf(Name);
  if (uses(Linker::Gold) && !State.WantedByObject && !State.WeaklyNamed &&
      !State.defined() && bestSeenOffer(Name) == nullptr)
    ++Novelties;
  State.Visible = std::max(State.Visible, Need.Visible);
  State.WeaklyNamed |= Need.Is == Claim::NeededWeak;
  if (Need.Is != Claim::Needed)
    return;
  // Only the module itself can satisfy a reference that is not default.
  if (State.Visible != Visibility::Default &&
      State.Provider.Definer != nullptr) {
    State.Provider = {};
    State.Wanted = false;
  }
  want(Name);
}

void Replay::want(SymbolID Name) { Pending.push_back({Name}); }

/// The stack makes this depth first, as lld's recursion is.
void Replay::resolvePending() {
  while (!Pending.empty()) {
    const Reference Next = Pending.back();
    Pending.pop_back();
    resolve(Next);
  }
}

void Replay::resolve(Reference Next) {
  Resolution &State = stateOf(Next.Name);
  State.WantedByObject |= Next.By == Referrer::Object;
  State.WantedByLibrary |= Next.By == Referrer::Library;
  // In lld, a library does not make an object's weak reference strong.
  if (uses(Linker::Lld) && Next.By == Referrer::Library && State.WeaklyNamed &&
      bestSeenOffer(Next.Name) == nullptr)
    return;
  if (State.Provider.Definer != nullptr && State.Winner == nullptr)
    provide(State.Provider);
  if (std::exchange(State.Wanted, true))
    return;
  State.FirstUse = Current;
  if (uses(Linker::Mold) ? State.Given : State.Winner != nullptr)
    return;
  const Offer *Best = bestSeenOffer(Next.Name);
  if (Best == nullptr) {
    queueOffers(Next.Name);
  } else if (Whole.Files[Best->File].Kind != FileKind::SharedLibrary) {
    take(Best->File, Best->Part, Next.Name);
  } else {
    provide(*Best);
    // To mold, an --as-needed library is like a member: idle until it is
    // wanted.
    if (uses(Linker::Mold) && Next.By == Referrer::Object &&
        !std::exchange(Sources[Best->File].Needed, true))
      wantImports(Best->File);
  }
}

/// gold keeps a library that an object has called for, even if a later object
/// brings its own definition.
void Replay::provide(const Offer &Export) {
  Resolution &State = Table[Export.Definer->Name];
  State.Provider = Export;
  if (uses(Linker::Gold) && State.WantedByObject)
    Sources[Export.File].Needed = true;
}

void Replay::queueOffers(SymbolID Name) {
  for (const Offer &Each : Whole.Offers[Name])
    if (const auto Found = Sources.find(Each.File); Found != Sources.end())
      Found->second.Queue.insert({Each.Part, Name});
}

/// Whether a reference made now can still take \p Candidate.
bool Replay::accepts(const Offer &Candidate) const {
  const auto Found = Sources.find(Candidate.File);
  if (Found == Sources.end() || Candidate.Part >= Found->second.PartsSeen)
    return false;
  if (Whole.Files[Candidate.File].Kind == FileKind::SharedLibrary)
    return Table[Candidate.Definer->Name].Visible == Visibility::Default;
  return searchesBack() && (Candidate.Definer->Is != Claim::Common ||
                            Table[Candidate.Definer->Name].Winner == nullptr);
}

const Offer *Replay::bestSeenOffer(SymbolID Name) const {
  auto Rank = [this](const Offer &Each) {
    const Claim Is = Each.Definer->Is;
    const bool Second = uses(Linker::Mold)
                            ? Is != Claim::Strong
                            : Whole.Files[Each.File].Kind == FileKind::Archive;
    return std::tuple(uses(Linker::Mold) && Is == Claim::Common, Second,
                      Sources.at(Each.File).First, Each.Part);
  };
  const Offer *Best = nullptr;
  for (const Offer &Each : Whole.Offers[Name])
    if (accepts(Each) && (Best == nullptr || Rank(Each) < Rank(*Best)))
      Best = &Each;
  return Best;
}

void Replay::listLibraries() {
  for (const SymbolID Name : Touched)
    if (const Resolution &State = Table[Name];
        State.WantedByObject && State.Winner == nullptr && State.defined())
      Sources[State.Provider.File].Needed = true;
  for (const FileID ID : llvm::make_second_range(Opened))
    if (Sources[ID].Needed)
      Result.Needs.push_back(Whole.Files[ID].Shared);
}

void Replay::listUnresolved() {
  const bool IsLibrary = Result.Kind == FileKind::SharedLibrary;
  const bool Strict =
      !Command.AllowUndefined && (!IsLibrary || Command.NoUndefined);
  auto IsOpen = [this](SymbolID Name) {
    return Table[Name].Wanted && !Table[Name].defined();
  };
  if (Result.Kind == FileKind::Object ||
      (!IsLibrary && llvm::none_of(Touched, IsOpen)))
    return;
  llvm::DenseSet<SymbolID> Imported;
  for (const Member &Each : Result.Members) {
    for (const Mention &Need : Whole.Names.Objects[Each.Object].Needs) {
      const SymbolID Name = unwrap(Need.Name);
      const Resolution &State = Table[Name];
      if (Need.Is != Claim::Needed || State.Winner != nullptr)
        continue;
      if (!State.defined() && (Strict || State.Visible != Visibility::Default))
        Result.Undefined.push_back({Name, &Need});
      else if (IsLibrary && Imported.insert(Name).second)
        Result.Imports.push_back({Name, &Need});
    }
  }
}

void Replay::listUnresolvedInLibraries() {
  std::vector<ModuleID> Read;
  for (const FileID ID : llvm::make_second_range(Opened))
    if (Sources[ID].Needed || !uses(Linker::Mold))
      Read.push_back(Whole.Files[ID].Shared);
  const std::vector<ModuleID> Loaded = Whole.withLibraries(Read);
  const llvm::DenseSet<ModuleID> IsLoaded(Loaded.begin(), Loaded.end());
  auto Satisfies = [&](const Offer &Each) {
    const ModuleID Library = Whole.Files[Each.File].Shared;
    return Library != NoID && IsLoaded.contains(Library);
  };
  for (const ModuleID ID : Loaded) {
    if (Whole.Modules[ID].Origin == ModuleOrigin::Prebuilt)
      continue;
    for (const Unresolved &Import : Whole.Modules[ID].Imports)
      if (!isExported(Import.Name) &&
          Table[Import.Name].Provider.Definer == nullptr &&
          llvm::none_of(Whole.Offers[Import.Name], Satisfies))
        Result.Undefined.push_back(
            {Import.Name, Import.Reference, ID, refuses(ID, Import.Name)});
  }
}

/// GNU ld reads the libraries' own libraries. gold and lld check a library only
/// if the command names all that it needs, and mold checks none. gold only
/// warns of a symbol that the executable has and keeps private.
bool Replay::refuses(ModuleID ID, SymbolID Name) const {
  if (uses(Linker::Gold) && Table[Name].Winner != nullptr)
    return false;
  // GNU ld takes a name after -u for an object's, and waits for a relocation.
  if (uses(Linker::Bfd) &&
      llvm::is_contained(Command.Required, Whole.Names.Symbols[Name].Name))
    return false;
  auto IsNamed = [this](ModuleID Library) {
    return Sources.contains(Whole.Modules[Library].File);
  };
  return uses(Linker::Bfd) || (!uses(Linker::Mold) && IsNamed(ID) &&
                               llvm::all_of(Whole.Modules[ID].Needs, IsNamed));
}

void Replay::listRivalries(SymbolID Name) {
  const Resolution &State = Table[Name];
  if (!State.Wanted || !State.defined() ||
      Whole.Names.Symbols[Name].Definers.size() < 2)
    return;
  const bool IsOwn = State.Winner != nullptr;
  const Mention *Winner = IsOwn ? State.Winner : State.Provider.Definer;
  const FileID From = IsOwn ? State.Owner.Archive : State.Provider.File;
  for (const Offer &Each : Whole.Offers[Name]) {
    const auto Found = Sources.find(Each.File);
    if (Found == Sources.end() || Each.Definer->Object == Winner->Object ||
        Each.Definer->Is != Claim::Strong)
      continue;
    const Source &Rival = Found->second;
    const bool InReach = searchesBack() || Rival.Last >= State.FirstUse;
    if (InReach && !Rival.Needed && !Rival.Taken.contains(Each.Part) &&
        !Whole.Names.isReplaceable(Name))
      Result.Rivalries.push_back(
          {Winner, Each.Definer, From, Each.File,
           !IsOwn || State.Owner.Known == Certainty::Sure});
  }
}

bool Replay::isExported(SymbolID Name) const {
  const Resolution &State = Table[Name];
  if (State.Winner == nullptr)
    return false;
  const FileID Archive = State.Owner.Archive;
  return Result.Policy
      .expose({Whole.Names.Symbols[Name].Name}, State.Winner->Kind,
              State.Visible,
              Archive == NoID ? llvm::StringRef() : Whole.Files[Archive].Path)
      .Exported;
}

std::vector<const Mention *> Replay::exports() const {
  std::vector<const Mention *> Exports;
  for (const SymbolID Name : Touched)
    if (isExported(Name))
      Exports.push_back(Table[Name].Winner);
  return Exports;
}

} // namespace odrscan::linking
