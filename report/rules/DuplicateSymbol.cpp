//===--- DuplicateSymbol.cpp - Two strong definitions in one link ---------===//
// The linker names two objects. This rule also says how they came to hold one
// definition: a header, a source that is linked twice, or a clash of names.
//===----------------------------------------------------------------------===//

#include "report/link/Circles.h"
#include "report/rules/NearMiss.h"
#include "report/rules/SymbolRules.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"
#include <algorithm>
#include <map>

namespace odrscan::linking {
namespace {

/// The definitions of one symbol in one module, in the order of the link.
struct Clash {
  SymbolID Name = 0;
  std::vector<Seat> Seats;
};

std::map<ModuleID, Clash> findClashes(const Product &Whole, SymbolID Name,
                                      Claim Kind) {
  llvm::SmallVector<const Mention *> Definers;
  Presence Count;
  for (const Mention *Definer : Whole.Names.Symbols[Name].Definers) {
    if (Definer->Is == Kind) {
      Definers.push_back(Definer);
      Count.add(Whole.Presences[Definer->Object]);
    }
  }
  if (Count.Twice.none())
    return {};
  std::map<ModuleID, Clash> Clashes;
  for (const Mention *Definer : Definers)
    for (const Placement At : Whole.Placements[Definer->Object])
      Clashes.try_emplace(At.In, Clash{Name})
          .first->second.Seats.push_back({Definer, At});
  std::erase_if(
      Clashes, [](const auto &Entry) { return Entry.second.Seats.size() < 2; });
  for (Clash &Each : llvm::make_second_range(Clashes))
    std::ranges::sort(Each.Seats, {},
                      [](const Seat &Of) { return Of.At.Position; });
  return Clashes;
}

class DuplicateRule {
public:
  DuplicateRule(const Product &Whole, Symptoms &Out) : Whole(Whole), Out(Out) {}

  void check(const Module &Holder, const Clash &Found) {
    if (!isRefusable(Holder, Found))
      return;
    const std::string Doubt = doubtOf(Holder, Found);
    Hash Identity = combine(static_cast<Hash>(Rule::DuplicateSymbol),
                            Found.Name, Doubt.empty());
    for (const Seat &Each : Found.Seats)
      Identity = combine(Identity, Each.Of->Object);
    Out.report(Identity, Whole.Users[Found.Seats.front().At.In],
               [&](Symptom &New) { describe(Found, Doubt, New); });
  }

private:
  std::string sourceOf(const Seat &Of) const {
    return linking::sourceOf(Whole, Of.Of->Object);
  }

  bool isOneSource(const Clash &Found) const {
    return llvm::all_equal(llvm::map_range(
        Found.Seats, [this](const Seat &Each) { return sourceOf(Each); }));
  }

  /// Rivals in an archive or under -z muldefs are left to shadowed-symbol.
  bool isRefusable(const Module &Holder, const Clash &Found) const {
    if (llvm::none_of(Found.Seats, [this](const Seat &Each) {
          return Whole.Names.isUnit(Each.Of->Object);
        }))
      return false;
    if (Holder.Origin == ModuleOrigin::Linked)
      return !Holder.Command->AllowDuplicates;
    return (Holder.Origin == ModuleOrigin::Inferred ||
            Holder.Origin == ModuleOrigin::WholeBuild) &&
           !isOneSource(Found);
  }

  bool isPulledByChance(const Seat &Of) const {
    const SymbolID For = Whole.memberAt(Of.At).PulledFor;
    return For != NoID && !Whole.Names.Symbols[For].Needers.empty() &&
           llvm::all_of(Whole.Names.Symbols[For].Needers,
                        [this](const Mention *Each) {
                          return mayBeOptimizedAway(Whole, *Each);
                        });
  }

  std::string doubtOf(const Module &Holder, const Clash &Found) const {
    if (Holder.Origin != ModuleOrigin::Linked)
      return "no link command says that these units are in one module";
    if (!Holder.Doubt.empty())
      return Holder.Doubt;
    auto IsSure = [this](const Seat &Each) {
      return Whole.memberAt(Each.At).Known == Certainty::Sure;
    };
    if (llvm::count_if(Found.Seats, [this](const Seat &Each) {
          return !isPulledByChance(Each);
        }) < 2)
      return "the optimizer may drop the reference that pulls one of them in";
    if (llvm::count_if(Found.Seats, IsSure) > 1)
      return "";
    return "an input that was not seen may keep " +
           Whole.describe(llvm::find_if_not(Found.Seats, IsSure)->At) +
           " out of the link";
  }

  void describe(const Clash &Found, const std::string &Doubt,
                Symptom &New) const {
    const bool Merges = Found.Seats.front().Of->Is == Claim::Instantiation;

    Finding &Draft = New.Draft;
    Draft = findingOn(Whole, Found.Name, Rule::DuplicateSymbol,
                      Merges ? Severity::Note : Severity::Error);
    Draft.Message = llvm::formatv(
        "'{0}' is {1} {2} times", Draft.Entity,
        Merges ? "explicitly instantiated" : "defined", Found.Seats.size());
    for (const Seat &Each : Found.Seats)
      addSide(Whole, Draft, *Each.Of, "definition");
    for (const Seat &Each : llvm::ArrayRef(Found.Seats).take_front(2))
      if (const SymbolID For = Whole.memberAt(Each.At).PulledFor; For != NoID)
        Draft.Notes.push_back(
            llvm::formatv("{0} is pulled in for '{1}'", Whole.describe(Each.At),
                          llvm::demangle(Whole.Names.Symbols[For].Name)));
    addDoubt(Draft, Doubt);
    New.Faults.push_back("duplicate " + faultOf(Draft));
    explain(Found, New);
    if (const std::optional<SymbolID> Function = keyFunctionOf(Found))
      New.Faults.push_back(
          "duplicate " +
          faultOf(findingOn(Whole, *Function, Draft.Broken, Draft.Level)));
  }

  /// For the tables of a class, a function of it that both objects define too.
  std::optional<SymbolID> keyFunctionOf(const Clash &Found) const {
    const Mention &Table = *Found.Seats[0].Of;
    if (Table.Kind != SymbolKind::Table)
      return std::nullopt;
    const std::string Name =
        llvm::demangle(Whole.Names.Symbols[Found.Name].Name);
    const llvm::StringRef Class = llvm::StringRef(Name).split(" for ").second;
    auto IsSecond = [&Found](const Mention *Each) {
      return Each->Object == Found.Seats[1].Of->Object;
    };
    for (const Mention &Each : Whole.Names.Objects[Table.Object].Defines) {
      const NamedSymbol &Named = Whole.Names.Symbols[Each.Name];
      if (Each.Is == Table.Is && Each.Kind == SymbolKind::Function &&
          takeApart(Named.Name).Scope == Class &&
          llvm::any_of(Named.Definers, IsSecond))
        return Each.Name;
    }
    return std::nullopt;
  }

  void explain(const Clash &Found, Symptom &New) const {
    Finding &Draft = New.Draft;
    const Seat &First = Found.Seats[0];
    const Seat &Second = Found.Seats[1];
    const Place At = placeOf(Whole, *First.Of);
    const std::string Pair =
        "duplicate " + faultOf(Whole, First.Of->Object, Second.Of->Object);
    if (First.Of->Is == Claim::Instantiation) {
      Draft.Notes.emplace_back("the linker merges the copies, but the standard "
                               "allows only one in a program");
      Draft.Help.emplace_back(
          "keep one, and make the others 'extern template'");
      New.Faults.push_back(Pair + " instances");
    } else if (isOneSource(Found)) {
      Draft.Notes.push_back(llvm::formatv(
          "{0} is linked twice: {1}, and again {2}", sourceOf(First),
          Whole.describe(First.At), Whole.describe(Second.At)));
      Draft.Help.push_back("link " + sourceOf(First) + " once");
      New.Faults.push_back(Pair);
    } else if (Draft.Sides.size() == 1) {
      explainIncluded(Found, At, New);
    } else if (Draft.Symbol == "main") {
      Draft.Help.emplace_back("link each 'main' into a program of its own");
    } else {
      Draft.Help.emplace_back("remove one definition or, if they are different "
                              "things, rename one or make it 'static'");
      New.Faults.push_back(Pair);
    }
  }

  /// All definitions come from one line of a file that the units include.
  void explainIncluded(const Clash &Found, const Place &At,
                       Symptom &New) const {
    Finding &Draft = New.Draft;
    const Mention &First = *Found.Seats.front().Of;
    Draft.Causes.push_back({"include", At.File,
                            At.File +
                                " holds a definition that is not inline, "
                                "and each unit that includes it emits one",
                            At});
    if (llvm::any_of(Found.Seats, [&](const Seat &Each) {
          return sourceOf(Each) == At.File;
        })) {
      Draft.Help.push_back("include " + At.File + " or compile it, not both");
      New.Faults.push_back("duplicate " + At.File);
      return;
    }
    if (Whole.Index.Units[First.Object].Lang != Language::C)
      Draft.Help.emplace_back(
          "declare it 'inline', or move the definition to one source file");
    else if (First.Kind == SymbolKind::Variable)
      Draft.Help.emplace_back(
          "declare it 'extern' there, and define it in one source file");
    else
      Draft.Help.emplace_back("declare it 'static inline', or move the "
                              "definition to one source file");
    New.Faults.push_back("duplicate " + At.File + " " + Draft.Help.back());
    New.Asked = {.Why = Question::Kind::Repeated,
                 .Key = Whole.Names.Symbols[Found.Name].Key,
                 .At = At,
                 .Own = First.Object,
                 .Other = Found.Seats[1].Of->Object,
                 .Replaces = New.Faults.back()};
  }

  const Product &Whole;
  Symptoms &Out;
};

} // namespace

void findDuplicateSymbols(const Product &Whole, Symptoms &Out) {
  DuplicateRule Duplicates(Whole, Out);
  for (SymbolID Name = 0; Name < Whole.Names.Symbols.size(); ++Name)
    for (const Claim Kind : {Claim::Strong, Claim::Instantiation})
      for (const auto &[ID, Found] : findClashes(Whole, Name, Kind))
        Duplicates.check(Whole.Modules[ID], Found);
}

} // namespace odrscan::linking
