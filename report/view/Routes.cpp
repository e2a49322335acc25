#include "report/view/Routes.h"
#include "report/compare/Disputes.h"
#include "report/link/Product.h"
#include "report/view/Viewer.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace {

using namespace linking;
using llvm::sys::path::filename;
using Fate = Passage::Fate;

constexpr size_t MostPrograms = 8;
constexpr size_t MostUnits = 3;
/// How long to search the instances of a template for its kept copies.
constexpr size_t MostContests = 64;

/// The first side that has each unit.
std::map<UnitID, uint32_t> sidesOfUnits(llvm::ArrayRef<Side> Sides) {
  std::map<UnitID, uint32_t> SideOf;
  for (const auto &[Position, Shown] : llvm::enumerate(Sides))
    for (const UnitID ID : Shown.Units)
      SideOf.try_emplace(ID, Position);
  return SideOf;
}

/// Each unit with its side, or with all those that show one place of it. A unit
/// with several roles is listed once for each.
std::vector<std::pair<UnitID, std::vector<uint32_t>>>
partsOfUnits(llvm::ArrayRef<Side> Sides) {
  std::map<std::pair<UnitID, llvm::StringRef>, std::vector<uint32_t>> ByRole;
  for (const auto &[Position, Shown] : llvm::enumerate(Sides))
    for (const UnitID ID : Shown.Units) {
      std::vector<uint32_t> &Known = ByRole[{ID, Shown.Role}];
      if (Known.empty() || Sides[Known.front()].At == Shown.At)
        Known.push_back(Position);
    }
  std::vector<std::pair<UnitID, std::vector<uint32_t>>> Parts;
  for (auto &[Label, Positions] : ByRole)
    Parts.emplace_back(Label.first, std::move(Positions));
  return Parts;
}

/// For a unit of whose copies the link model has nothing to say.
Fate fateBySides(llvm::ArrayRef<Side> Sides, llvm::ArrayRef<uint32_t> Own,
                 bool IsFirst) {
  const Side &First = Sides[Own.front()];
  if (!First.Kept || First.Units.size() != 1)
    return Fate::Linked;
  if (IsFirst)
    return Fate::Kept;
  return Own.size() > 1 ? Fate::Overridden : Fate::Linked;
}

void shortenPaths(Route &Way) {
  std::vector<std::string *> Paths = {&Way.Root};
  for (Passage &Each : Way.Passages)
    llvm::append_values(Paths, &Each.Module, &Each.Archive);
  llvm::StringMap<std::set<std::string>> Namesakes;
  for (const std::string *Path : Paths)
    Namesakes[filename(*Path)].insert(*Path);
  for (std::string *Path : Paths)
    if (Namesakes[filename(*Path)].size() == 1)
      *Path = filename(*Path).str();
}

size_t variantsIn(const Route &Way) {
  std::set<uint32_t> Variants;
  for (const Passage &Each : Way.Passages)
    Variants.insert(Each.Variant);
  return Variants.size();
}

class RouteBuilder {
public:
  RouteBuilder(const Product &Whole, const Program &Into)
      : Whole(Whole), Into(Into) {
    for (const auto &[Rank, ID] : llvm::enumerate(Into.Modules))
      Ranks[ID] = Rank;
  }

  /// \p FateOf is told the module, and whether the loader finds it first.
  void addUnit(UnitID ID, llvm::ArrayRef<uint32_t> Variants,
               llvm::function_ref<Fate(ModuleID, bool)> FateOf) {
    std::vector<Placement> Places;
    llvm::copy_if(Whole.Placements[ID], std::back_inserter(Places),
                  [this](Placement At) { return Ranks.contains(At.In); });
    std::ranges::sort(Places, {}, [this](Placement At) { return rankOf(At); });
    // A unit that is its own rival is another variant in each place.
    for (const auto &[Turn, At] : llvm::enumerate(Places))
      Stops.push_back({At, Whole.memberAt(At),
                       Variants[std::min(Turn, Variants.size() - 1)],
                       FateOf(At.In, Turn == 0)});
    if (Places.empty())
      Absent.try_emplace(ID, Variants.front());
  }

  /// A side without units stands in a file from outside the build.
  void addPrebuilt(const Side &Shown, uint32_t Variant) {
    const bool IsModule = llvm::any_of(Into.Modules, [&](ModuleID ID) {
      return Whole.Modules[ID].Path == Shown.At.File;
    });
    Prebuilts.push_back({.Module = IsModule ? Shown.At.File : root().Path,
                         .Archive = IsModule ? "" : Shown.At.File,
                         .Variant = Variant,
                         .Outcome = Shown.Kept ? Fate::Kept : Fate::Linked});
  }

  Route finish(std::string KeptReason) && {
    addLeftOut();
    std::ranges::sort(Stops, {}, [this](const Stop &Each) {
      return std::tuple(rankOf(Each.At), Each.Held.Object, Each.Variant);
    });
    Route Result{.Program = Into.Name,
                 .Root = root().Path,
                 .Inferred = root().Origin != ModuleOrigin::Linked,
                 .KeptReason = std::move(KeptReason)};
    std::map<std::tuple<ModuleID, FileID, uint32_t, Fate>, size_t> Known;
    for (const Stop &Each : Stops) {
      const auto [Entry, IsNew] = Known.try_emplace(
          {Each.At.In, Each.Held.Archive, Each.Variant, Each.Outcome},
          Result.Passages.size());
      if (IsNew)
        Result.Passages.push_back(passageOf(Each));
      Passage &Joined = Result.Passages[Entry->second];
      if (Joined.Count++ < MostUnits)
        Joined.Units.push_back(Each.Held.Object);
    }
    llvm::append_range(Result.Passages, Prebuilts);
    shortenPaths(Result);
    return Result;
  }

private:
  struct Stop {
    Placement At;
    linking::Member Held;
    uint32_t Variant = 0;
    Fate Outcome = Fate::Linked;
  };

  const Module &root() const { return Whole.Modules[Into.Modules.front()]; }

  std::pair<size_t, uint32_t> rankOf(Placement At) const {
    return {Ranks.lookup(At.In), At.Position};
  }

  void addLeftOut() {
    for (const ModuleID ID : Into.Modules)
      for (const Rivalry &Lost : Whole.Modules[ID].Rivalries)
        if (auto Unit = Absent.extract(Lost.Loser->Object))
          Stops.push_back({{ID, NoID},
                           {.Object = Unit.key(), .Archive = Lost.LoserFrom},
                           Unit.mapped(),
                           Fate::LeftOut});
  }

  Passage passageOf(const Stop &First) const {
    const linking::Member &Held = First.Held;
    return {.Module = Whole.Modules[First.At.In].Path,
            .Plugin = llvm::is_contained(Into.Plugins, First.At.In),
            .Archive = Held.Archive == NoID ||
                               Whole.Files[Held.Archive].Path == root().Path
                           ? ""
                           : Whole.Files[Held.Archive].Path,
            .Variant = First.Variant,
            .Outcome = First.Outcome,
            .PulledFor =
                Held.PulledFor == NoID
                    ? ""
                    : llvm::demangle(Whole.Names.Symbols[Held.PulledFor].Name)};
  }

  const Product &Whole;
  const Program &Into;
  llvm::DenseMap<ModuleID, size_t> Ranks;
  std::vector<Stop> Stops;
  std::map<UnitID, uint32_t> Absent;
  std::vector<Passage> Prebuilts;
};

Fate fateOfLoser(const Definition &Def, bool Used) {
  if (Def.Link == Linkage::Single)
    return Fate::Overridden;
  return Def.Kind == EntityKind::Function && Used ? Fate::Displaced
                                                  : Fate::Linked;
}

/// Whether the sides of a finding are copies of which a link keeps one.
bool choosesCopy(const Finding &Found) {
  return llvm::any_of(Found.Sides,
                      [](const Side &Shown) { return Shown.Kept; });
}

} // namespace

RouteFinder::RouteFinder(const LinkModel &Links) : Links(Links) {
  const Product &Whole = Links.product();
  for (const auto &[ID, Each] : llvm::enumerate(Whole.Programs))
    ProgramIDs.try_emplace(Each.Name, ID);
  Instances = instancesOfDisputedTemplates(Whole.Index);
}

RouteFinder::Rulings
RouteFinder::rulingsOnSymbol(Hash Key, const std::map<UnitID, uint32_t> &SideOf,
                             bool Substantial) const {
  const Snapshot &Index = Links.product().Index;
  std::map<UnitID, Fate> IfLost;
  for (const UnitID ID : llvm::make_first_range(SideOf))
    if (const std::optional<Variant> Held = Index.definitionIn(ID, Key);
        Held && Held->Def->Link != Linkage::Internal)
      IfLost[ID] = Substantial ? fateOfLoser(*Held->Def, Index.uses(ID, Key))
                               : Fate::Linked;
  Rulings Decided;
  for (const Meeting &Met :
       Links.meetings(Key, llvm::to_vector(llvm::make_first_range(IfLost)))) {
    if (!Met.Kept)
      continue;
    Ruling &Known = Decided[Met.Program];
    Known.Kept.emplace(*Met.Kept, Met.KeptIn);
    Known.Reason = Met.KeptReason;
    for (const UnitID ID : Met.Units)
      if (SideOf.at(ID) != SideOf.at(*Met.Kept))
        Known.Losers.try_emplace(ID, IfLost[ID]);
  }
  return Decided;
}

RouteFinder::Rulings RouteFinder::rulingsOn(Hash Key,
                                            llvm::ArrayRef<Side> Sides,
                                            bool Substantial) const {
  const std::map<UnitID, uint32_t> SideOf = sidesOfUnits(Sides);
  Rulings Decided = rulingsOnSymbol(Key, SideOf, Substantial);
  // A template has no symbol, so its contested instances stand in for it.
  size_t Contests = 0;
  for (const Hash Instance : instancesOf(Key)) {
    for (const auto &[Program, Known] :
         rulingsOnSymbol(Instance, SideOf, Substantial))
      if (!Known.Losers.empty()) {
        Decided[Program].add(Known);
        ++Contests;
      }
    if (Contests > MostContests)
      break;
  }
  return Decided;
}

void RouteFinder::Ruling::add(const Ruling &Other) {
  Mixed |= !Kept.empty() && Kept != Other.Kept;
  Reason = Mixed ? "" : Other.Reason;
  Kept.insert(Other.Kept.begin(), Other.Kept.end());
  for (const auto &[ID, Outcome] : Other.Losers)
    Losers[ID] = std::max(Losers[ID], Outcome);
}

std::vector<Hash> RouteFinder::instancesOf(Hash Key) const {
  const auto Made = Instances.find(Key);
  if (Made == Instances.end())
    return {};
  return {Made->second.begin(), Made->second.end()};
}

std::vector<Route> RouteFinder::routesIn(llvm::ArrayRef<std::string> Programs,
                                         llvm::ArrayRef<Side> Sides,
                                         const Rulings &Decided) const {
  const Product &Whole = Links.product();
  const auto Parts = partsOfUnits(Sides);
  std::vector<Route> Routes;
  for (const std::string &Name : Programs.take_front(MostPrograms)) {
    const auto ID = ProgramIDs.find(Name);
    if (ID == ProgramIDs.end())
      continue;
    RouteBuilder Builder(Whole, Whole.Programs[ID->second]);
    const Ruling Known = Decided.lookup(Name);
    for (const auto &[Position, Shown] : llvm::enumerate(Sides))
      if (Shown.Units.empty())
        Builder.addPrebuilt(Shown, Position);
    for (const auto &[Unit, Variants] : Parts)
      Builder.addUnit(Unit, Variants, [&](ModuleID In, bool IsFirst) {
        if (Decided.empty())
          return fateBySides(Sides, Variants, IsFirst);
        const auto Lost = Known.Losers.find(Unit);
        const Fate Worst =
            Lost != Known.Losers.end() ? Lost->second : Fate::Linked;
        // To lose one instance matters more than to keep another.
        const bool Keeps = Known.Kept.contains({Unit, In}) &&
                           !(Known.Mixed && Worst != Fate::Linked);
        return Keeps ? Fate::Kept : Worst;
      });
    Route Way = std::move(Builder).finish(Known.Reason);
    Way.Mixed = Known.Mixed;
    const auto Emptier = std::ranges::upper_bound(Routes, variantsIn(Way),
                                                  std::greater(), variantsIn);
    Routes.insert(Emptier, std::move(Way));
  }
  return Routes;
}

std::vector<Route> RouteFinder::routesOf(const Finding &Found) const {
  // With a baseline, the program in which the fault is new must be among them.
  std::vector<std::string> Programs = Found.Programs;
  if (const auto Lead = llvm::find(Programs, Found.LeadProgram);
      Lead != Programs.end())
    std::rotate(Programs.begin(), Lead, std::next(Lead));
  return routesIn(Programs, Found.Sides,
                  choosesCopy(Found) ? rulingsOn(keyOf(Found), Found.Sides,
                                                 Found.Level != Severity::Note)
                                     : Rulings());
}

std::vector<Route> RouteFinder::routesOf(Hash Key,
                                         llvm::ArrayRef<Side> Sides) const {
  std::map<std::string, size_t> Variants;
  for (const Side &Shown : Sides)
    for (const std::string &Program : programsOf(Shown.Units))
      ++Variants[Program];
  auto Programs = llvm::to_vector(llvm::make_first_range(Variants));
  llvm::sort(Programs, [&](const auto &A, const auto &B) {
    return std::tie(Variants[B], A) < std::tie(Variants[A], B);
  });
  return routesIn(Programs, Sides, rulingsOn(Key, Sides, /*Substantial=*/true));
}

std::vector<std::string>
RouteFinder::programsOf(llvm::ArrayRef<UnitID> Units) const {
  const Product &Whole = Links.product();
  llvm::BitVector Holding(Whole.Programs.size());
  for (const UnitID ID : Units)
    Holding |= Whole.Presences[ID].Once;
  std::vector<std::string> Names;
  for (const ProgramID ID : Holding.set_bits())
    if (const Program &Each = Whole.Programs[ID];
        Whole.Modules[Each.Modules.front()].Origin != ModuleOrigin::Leftovers)
      Names.push_back(Each.Name);
  llvm::sort(Names);
  return Names;
}

} // namespace odrscan
