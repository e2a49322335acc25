#include "report/link/Meetings.h"
#include "report/link/TypeGraph.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/STLExtras.h"
#include <map>

namespace odrscan::linking {
namespace {

/// \p Def or, if it is an instance of one of the project's templates, that.
const Definition *writtenAs(const Snapshot &Index, UnitID ID,
                            const Definition *Def) {
  const std::optional<Variant> Pattern = Index.definitionIn(ID, Def->Pattern);
  return Pattern ? Pattern->Def : Def;
}

/// The visibility that a unit would give to a definition that it does not emit.
/// An instance of the toolchain's may be hidden by its arguments.
Visibility visibilityIn(const Snapshot &Index, UnitID ID, Hash Key) {
  const std::optional<Variant> Copy = Index.definitionIn(ID, Key);
  return Copy && Copy->Def->Origin != Form::ToolchainInstance
             ? writtenAs(Index, ID, Copy->Def)->Visible
             : Visibility::Hidden;
}

bool hasDemangledPatterns(const Link &Command) {
  return llvm::any_of(llvm::concat<const ExportPattern>(Command.VersionScript,
                                                        Command.DynamicList),
                      [](const ExportPattern &Each) { return Each.Demangled; });
}

/// True for an instance of one too, but not for a member of a class template.
bool isFunctionTemplate(const Snapshot &Index, UnitID ID, Hash Key) {
  std::optional<Variant> Copy = Index.definitionIn(ID, Key);
  if (Copy && Copy->Def->Origin == Form::Instance)
    Copy = Index.definitionIn(ID, Copy->Def->Pattern);
  if (!Copy || Copy->Def->Kind != EntityKind::Function ||
      Copy->Def->Origin != Form::Template)
    return false;
  auto IsOwner = [&Copy](const Definition &Def) {
    llvm::StringRef Rest = Copy->Def->Name;
    return Def.Kind == EntityKind::Class && Def.Origin == Form::Template &&
           Rest.consume_front(Def.Name) &&
           (Rest.starts_with("::") || Rest.starts_with("<"));
  };
  return llvm::none_of(Index.Contents[ID].Readings, [&](uint32_t Held) {
    return llvm::any_of(Index.Readings[Held].Definitions, IsOwner);
  });
}

class MeetingFinder {
public:
  MeetingFinder(const LinkModel &Links, Hash Key,
                llvm::ArrayRef<UnitID> Holders)
      : Links(Links), Whole(Links.product()), Key(Key), Holders(Holders) {}

  std::vector<Meeting> run() && {
    const std::optional<Variant> First =
        Whole.Index.definitionIn(Holders.front(), Key);
    const EntityKind Kind = First ? First->Def->Kind : EntityKind::Function;
    if (Kind == EntityKind::Class || Kind == EntityKind::Enum)
      meetAsType();
    else
      meetAsSymbol(Kind == EntityKind::Variable ? SymbolKind::Variable
                                                : SymbolKind::Function);
    return std::move(Found);
  }

private:
  /// For each program, which of its modules pass the type to each other.
  using Crossings = std::map<ProgramID, llvm::EquivalenceClasses<ModuleID>>;
  /// For each program, the holders in each of its modules.
  using Separate = std::map<ProgramID, std::vector<Circle>>;

  void meetAsSymbol(SymbolKind Kind) {
    Copies All = emittedCopies(Whole, Key, Holders);
    // A version script sees a function template's result type before its name.
    const std::string WithResult = "auto " + All.Name.Plain.str();
    if (llvm::any_of(Whole.Index.Links.Links, hasDemangledPatterns) &&
        isFunctionTemplate(Whole.Index, Holders.front(), Key))
      All.Name.Plain = WithResult;
    llvm::DenseSet<ObjectID> Mentioning;
    for (const Mention &Each : All.Mentions)
      Mentioning.insert(Each.Object);
    for (const UnitID ID : Holders)
      if (!Mentioning.contains(ID))
        All.Mentions.push_back(
            {.Object = ID,
             .Is = Claim::Unemitted,
             .Visible = Whole.HasLibraries ? visibilityIn(Whole.Index, ID, Key)
                                           : Visibility::Hidden,
             .Kind = Kind});
    forEachCircle(Whole, All.Name, All.Mentions,
                  [this](const Circle &Joined) { add(Joined); });
  }

  void meetAsType() {
    std::vector<Mention> Mentions;
    for (const UnitID ID : Holders)
      Mentions.push_back({.Object = ID,
                          .Is = Claim::Unemitted,
                          .Visible = Visibility::Hidden});
    Separate Modules;
    forEachCircle(Whole, {}, Mentions, [&Modules](const Circle &Joined) {
      Modules[Joined.In].push_back(Joined);
    });
    Crossings Crossed = findCrossings(Modules);
    for (const auto &[ID, Circles] : Modules) {
      std::map<ModuleID, Circle> United;
      for (const Circle &Each : Circles) {
        Circle &Joined = United[Crossed[ID].getOrInsertLeaderValue(
            Each.Seats.front().At.In)];
        Joined.In = ID;
        llvm::append_range(Joined.Seats, Each.Seats);
      }
      for (const Circle &Joined : llvm::make_second_range(United))
        add(Joined);
    }
  }

  /// A host reaches what a plugin exports with C linkage through dlsym.
  bool isEntryOfPlugin(const Circle &Joined, const SymbolName &Name) const {
    const Seat &Entry = Joined.Winner;
    return Entry.Of != nullptr && !Name.Mangled.empty() &&
           !Name.Mangled.starts_with("_Z") &&
           llvm::is_contained(Whole.Programs[Joined.In].Plugins, Entry.At.In) &&
           Whole.Modules[Entry.At.In]
               .Policy.expose(Name, Entry.Of->Kind, Entry.Of->Visible, "")
               .Exported;
  }

  /// Follows the type's carriers until no program has holders left apart.
  Crossings findCrossings(const Separate &Modules) const {
    Crossings Crossed;
    llvm::DenseSet<ProgramID> Apart;
    for (const auto &[ID, Circles] : Modules)
      if (Circles.size() > 1)
        Apart.insert(ID);
    if (Apart.empty())
      return Crossed;
    auto Unite = [&](const Circle &Joined, const SymbolName &Name) {
      if (!Apart.contains(Joined.In))
        return;
      auto &Classes = Crossed[Joined.In];
      const ModuleID First = Joined.Seats.front().At.In;
      for (const Seat &Each : Joined.Seats)
        Classes.unionSets(First, Each.At.In);
      if (isEntryOfPlugin(Joined, Name))
        Classes.unionSets(First, Whole.Programs[Joined.In].Modules.front());
      if (llvm::all_of(Modules.at(Joined.In), [&](const Circle &Holder) {
            return Classes.isEquivalent(First, Holder.Seats.front().At.In);
          }))
        Apart.erase(Joined.In);
    };
    for (const Hash Carrier : Links.types().carriersOf(Key)) {
      const Copies All =
          emittedCopies(Whole, Carrier, holdersOf(Whole.Index, Carrier));
      forEachCircle(Whole, All.Name, All.Mentions,
                    [&](const Circle &Joined) { Unite(Joined, All.Name); });
      if (Apart.empty())
        break;
    }
    return Crossed;
  }

  /// It does not matter which twin a program takes if all agree on the key.
  bool twinsAgree(const Member &Held) const {
    auto VariantIn = [this](ObjectID ID) {
      const std::optional<Variant> Copy = Whole.Index.definitionIn(ID, Key);
      return Copy ? Copy->Def->variant() : 0;
    };
    return Held.Known == Certainty::OneOfTwins &&
           llvm::all_of(Whole.Names.Symbols[Held.PulledFor].Definers,
                        [&, Own = VariantIn(Held.Object)](const Mention *Twin) {
                          return VariantIn(Twin->Object) == Own;
                        });
  }

  void add(const Circle &Joined) {
    Meeting All{.Program = Whole.Programs[Joined.In].Name};
    std::vector<UnitID> Sure;
    for (const Seat &Each : Joined.Seats) {
      const ObjectID ID = Each.Of->Object;
      if (!llvm::binary_search(Holders, ID))
        continue;
      All.Units.push_back(ID);
      if (!isDoubtful(Whole, Each.At) || twinsAgree(Whole.memberAt(Each.At)))
        Sure.push_back(ID);
      else if (All.Doubt.empty())
        All.Doubt = doubtAbout(Whole, Each.At);
    }
    noteKept(Joined, All);

    const ModuleID Root = Whole.Programs[Joined.In].Modules.front();
    const bool Leftovers =
        Whole.Modules[Root].Origin == ModuleOrigin::Leftovers;
    if (!All.Doubt.empty() && !Leftovers) {
      Meeting Core = All;
      Core.Units = std::move(Sure);
      Core.Doubt.clear();
      keep(std::move(Core));
    }
    if (!All.Doubt.empty() || !Leftovers)
      keep(std::move(All));
  }

  /// The first holder of another variant than the winner's, or else any other.
  const Seat *findLoser(const Circle &Joined) {
    if (VariantNumbers.empty())
      for (const auto &[Number, Each] :
           llvm::enumerate(Whole.Index.variantsOf(Key)))
        for (const UnitID ID : Each.Units)
          VariantNumbers[ID] = Number;
    const ObjectID Winner = Joined.Winner.Of->Object;
    const Seat *Alike = nullptr;
    for (const Seat &Each : Joined.Seats) {
      const ObjectID ID = Each.Of->Object;
      if (ID == Winner || !llvm::binary_search(Holders, ID))
        continue;
      if (VariantNumbers.lookup(ID) != VariantNumbers.lookup(Winner))
        return &Each;
      if (Alike == nullptr)
        Alike = &Each;
    }
    return Alike;
  }

  void noteKept(const Circle &Joined, Meeting &To) {
    const Mention *Winner = Joined.Winner.Of;
    if (Winner == nullptr)
      return;
    if (!hasKnownOrder(Whole, Joined)) {
      To.KeptReason = "the link order is unknown";
    } else if (!llvm::binary_search(Holders, Winner->Object)) {
      To.KeptReason = "the definition in " + Whole.describe(Joined.Winner.At) +
                      " displaces them all";
    } else {
      To.Kept = Winner->Object;
      To.KeptIn = Joined.Winner.At.In;
      const Seat *Loser = findLoser(Joined);
      To.KeptReason = Loser != nullptr ? whyKept(Whole, Joined, *Loser) : "";
      To.Predicted = Winner->Is == Claim::Merged &&
                     Whole.Index.Units[Winner->Object].Optimized;
    }
  }

  void keep(Meeting Candidate) {
    llvm::sort(Candidate.Units);
    Candidate.Units.erase(llvm::unique(Candidate.Units), Candidate.Units.end());
    if (Candidate.Units.size() > 1)
      Found.push_back(std::move(Candidate));
  }

  const LinkModel &Links;
  const Product &Whole;
  Hash Key;
  llvm::ArrayRef<UnitID> Holders;
  llvm::DenseMap<UnitID, size_t> VariantNumbers;
  std::vector<Meeting> Found;
};

Copies copiesOfSymbol(const Product &Whole, Hash Key,
                      llvm::ArrayRef<UnitID> Holders) {
  if (const std::optional<SymbolID> ID = Whole.Names.find(Key))
    return {{Whole.Names.Symbols[*ID].Name}, mentionsOf(Whole.Names, *ID)};
  Copies Result;
  for (const UnitID ID : Holders)
    if (const MergedSymbol *Copy =
            findMerged(Whole.Index.Contents[ID].Symbols, Key))
      Result.Mentions.push_back({.Object = ID,
                                 .Is = Claim::Merged,
                                 .Visible = Copy->Visible,
                                 .Kind = Copy->Kind});
  return Result;
}

} // namespace

Copies emittedCopies(const Product &Whole, Hash Key,
                     llvm::ArrayRef<UnitID> Holders) {
  const std::optional<Variant> First =
      Holders.empty() ? std::nullopt
                      : Whole.Index.definitionIn(Holders.front(), Key);
  // Often the base-object variant of a constructor is the only one emitted.
  Copies Result;
  if (First && First->Def->BaseKey != 0 && First->Def->Link != Linkage::Single)
    Result = copiesOfSymbol(Whole, First->Def->BaseKey, Holders);
  if (Result.Mentions.empty())
    Result = copiesOfSymbol(Whole, Key, Holders);
  for (const UnitID ID : Holders) {
    if (!Result.Name.Mangled.empty())
      break;
    if (const Evidence *Account = Whole.Index.evidenceFrom(ID, Key))
      Result.Name.Mangled = Account->Symbol;
  }
  if (First)
    Result.Name.Plain =
        writtenAs(Whole.Index, Holders.front(), First->Def)->Name;
  return Result;
}

std::vector<UnitID> holdersOf(const Snapshot &Index, Hash Key) {
  std::vector<UnitID> Holders;
  for (const Variant &Each : Index.variantsOf(Key))
    llvm::append_range(Holders, Each.Units);
  llvm::sort(Holders);
  return Holders;
}

std::vector<Meeting> findMeetings(const LinkModel &Links, Hash Key,
                                  llvm::ArrayRef<UnitID> Holders) {
  if (Holders.size() < 2)
    return {};
  return MeetingFinder(Links, Key, Holders).run();
}

} // namespace odrscan::linking
