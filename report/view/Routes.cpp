#include "report/view/Routes.h"
#include "report/compare/Disputes.h"
#include "report/link/Product.h"
#include "report/view/Viewer.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"

namespace odrscan {
namespace {

using namespace linking;
using Fate = Passage::Fate;

constexpr size_t MostPrograms = 8;
constexpr size_t MostUnits = 3;

/// The first side that has each unit.
std::map<UnitID, uint32_t> sidesOfUnits(llvm::ArrayRef<Side> Sides) {
  std::map<UnitID, uint32_t> SideOf;
  for (const auto &[Position, Shown] : llvm::enumerate(Sides))
    for (const UnitID ID : Shown.Units)
      SideOf.try_emplace(ID, Position);
  return SideOf;
}

class RouteBuilder {
public:
  RouteBuilder(const Product &Whole, const Program &Into)
      : Whole(Whole), Into(Into) {
    for (const auto &[Rank, ID] : llvm::enumerate(Into.Modules))
      Ranks[ID] = Rank;
  }

  void addUnit(UnitID ID, uint32_t Variant, Fate Outcome) {
    const size_t Before = Stops.size();
    for (const Placement At : Whole.Placements[ID])
      if (Ranks.contains(At.In))
        Stops.push_back({At, Whole.memberAt(At), Variant, Outcome});
    if (Stops.size() == Before)
      Absent.try_emplace(ID, Variant);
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
      return std::tuple(Ranks.lookup(Each.At.In), Each.At.Position,
                        Each.Held.Object, Each.Variant);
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
            .Archive =
                Held.Archive == NoID ? "" : Whole.Files[Held.Archive].Path,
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
    Known.Fates[*Met.Kept] = Fate::Kept;
    Known.Reason = Met.KeptReason;
    for (const UnitID ID : Met.Units)
      if (SideOf.at(ID) != SideOf.at(*Met.Kept))
        Known.Fates.try_emplace(ID, IfLost[ID]);
  }
  return Decided;
}

RouteFinder::Rulings RouteFinder::rulingsOn(Hash Key,
                                            llvm::ArrayRef<Side> Sides,
                                            bool Substantial) const {
  const std::map<UnitID, uint32_t> SideOf = sidesOfUnits(Sides);
  Rulings Decided = rulingsOnSymbol(Key, SideOf, Substantial);
  // A template has no symbol, so the first instance that is contested in a
  // program stands in for it there.
  if (const auto Made = Instances.find(Key); Made != Instances.end())
    for (const Hash Instance : Made->second)
      for (auto &[Program, Known] :
           rulingsOnSymbol(Instance, SideOf, Substantial))
        if (Known.Fates.size() > 1)
          Decided.try_emplace(Program, std::move(Known));
  return Decided;
}

std::vector<Route> RouteFinder::routesIn(llvm::ArrayRef<std::string> Programs,
                                         llvm::ArrayRef<Side> Sides,
                                         const Rulings &Decided) const {
  const Product &Whole = Links.product();
  std::vector<Route> Routes;
  for (const std::string &Name : Programs.take_front(MostPrograms)) {
    const auto ID = ProgramIDs.find(Name);
    if (ID == ProgramIDs.end())
      continue;
    RouteBuilder Builder(Whole, Whole.Programs[ID->second]);
    Ruling Known = Decided.lookup(Name);
    for (const auto &[Position, Shown] : llvm::enumerate(Sides)) {
      if (Shown.Units.empty())
        Builder.addPrebuilt(Shown, Position);
      const bool Keeps =
          Decided.empty() && Shown.Kept && Shown.Units.size() == 1;
      for (const UnitID Unit : Shown.Units)
        Builder.addUnit(
            Unit, Position,
            Known.Fates.try_emplace(Unit, Keeps ? Fate::Kept : Fate::Linked)
                .first->second);
    }
    Routes.push_back(std::move(Builder).finish(Known.Reason));
  }
  return Routes;
}

std::vector<Route> RouteFinder::routesOf(const Finding &Found) const {
  return routesIn(Found.Programs, Found.Sides,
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
