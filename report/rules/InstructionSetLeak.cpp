//===--- InstructionSetLeak.cpp - Code that the processor may lack --------===//
// The linker keeps one copy of an inline function, whatever it was compiled
// for. If that is the copy of a unit which is only run after a check of the
// processor, all other callers run its instructions without one.
//===----------------------------------------------------------------------===//

#include "report/link/Circles.h"
#include "report/rules/Hazards.h"
#include "report/rules/InstructionSets.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include <algorithm>
#include <functional>

namespace odrscan::linking {
namespace {

struct SharedFunction {
  Hash Key = 0;
  const MergedCode *Source = nullptr;
  std::vector<Mention> Copies;
};

/// One unit's copy of a function.
struct Build {
  UnitID ID = 0;
  const CodeTarget &For;
};

/// The merged functions for which a unit chooses instruction sets, less those
/// that differ in their source. The project's come first.
std::vector<SharedFunction> sharedFunctions(const Snapshot &Index) {
  std::vector<SharedFunction> Functions;
  llvm::DenseMap<Hash, size_t> Positions;
  for (const UnitContent &Content : Index.Contents)
    for (const MergedCode &Source : llvm::make_filter_range(
             Content.Symbols.Code, std::not_fn(isTargetMark)))
      for (const Hash Key : Source.Keys)
        if (!std::ranges::binary_search(Index.disputedKeys(), Key) &&
            Positions.try_emplace(Key, Functions.size()).second)
          Functions.push_back({Key, &Source});
  for (const auto &[ID, Content] : llvm::enumerate(Index.Contents))
    for (const MergedSymbol &Each : Content.Symbols.Merged)
      if (const auto Known = Positions.find(Each.Key); Known != Positions.end())
        Functions[Known->second].Copies.push_back(
            {.Object = static_cast<ObjectID>(ID),
             .Is = Claim::Merged,
             .Visible = Each.Visible});
  std::ranges::sort(Functions, {}, [](const SharedFunction &Each) {
    return std::tie(Each.Source->InToolchain, Each.Source->At, Each.Key);
  });
  return Functions;
}

void blameChoice(const CodeTarget &Own, llvm::StringRef Source,
                 Finding &Draft) {
  Draft.Causes.push_back(
      {Own.ByPragma ? "pragma" : "attribute",
       Own.ByPragma ? "GCC target" : "target",
       llvm::formatv("{0} at {1} applies to the copy of {2}",
                     Own.ByPragma ? "#pragma GCC target" : "a target attribute",
                     spell(*Own.ChosenAt), Source),
       *Own.ChosenAt});
  Draft.Help = {Own.ByPragma
                    ? "include shared headers before the pragma, and end it "
                      "with '#pragma GCC pop_options'"
                    : "keep the attribute away from the functions of shared "
                      "headers"};
}

/// Explains what the copy \p Mine has that \p Other lacks, if anything.
void blame(const Product &Whole, Build Mine, Build Other, Finding &Draft) {
  std::vector<std::string> Extra;
  std::ranges::set_difference(Mine.For.Sets, Other.For.Sets,
                              std::back_inserter(Extra));
  const Unit &Own = Whole.Index.Units[Mine.ID];
  const Unit &Rival = Whole.Index.Units[Other.ID];
  if (!Extra.empty())
    Draft.Notes.push_back(
        llvm::formatv("the copy of {0} may use {1}, which {2} is built without",
                      Own.Source, llvm::join(Extra, ", "), Rival.Source));
  if (const Place *At = Mine.For.ChosenAt;
      At != nullptr &&
      (Other.For.ChosenAt == nullptr || *At != *Other.For.ChosenAt))
    blameChoice(Mine.For, Own.Source, Draft);
  for (const llvm::StringRef Word : Own.Arguments)
    if (Word.starts_with("-m") && !Word.starts_with("-mtune=") &&
        !llvm::is_contained(Rival.Arguments, Word))
      Draft.Causes.push_back(
          {"flag", Word.str(),
           llvm::formatv("{0} is given for {1} and not for {2}", Word,
                         Own.Source, Rival.Source)});
}

void describe(const Product &Whole, const InstructionSets &Targets,
              const SharedFunction &Function, const Circle &Joined,
              const Seat &Other, Symptom &New) {
  const MergedCode &Source = *Function.Source;
  const UnitID First = Joined.Winner.Of->Object;
  const UnitID Second = Other.Of->Object;
  const bool Known = hasKnownOrder(Whole, Joined);
  Finding &Draft = New.Draft;
  Draft = {.Broken = Rule::InstructionSetLeak,
           .Level = Severity::Warning,
           .Entity = Source.Name,
           .Message = llvm::formatv(
               "'{0}' is compiled for different instruction sets", Source.Name),
           .At = Source.At,
           .Sides = {{.At = Source.At, .Units = {First}, .Kept = Known},
                     {.At = Source.At, .Units = {Second}}},
           .Help = {"give the functions that need further instructions a "
                    "target attribute instead of the flag, or keep all that "
                    "their unit inlines private to it"}};
  const Build Winner{First, Targets.of(First, Function.Key)};
  const Build Loser{Second, Targets.of(Second, Function.Key)};
  blame(Whole, Winner, Loser, Draft);
  blame(Whole, Loser, Winner, Draft);
  if (Known)
    Draft.Notes.push_back("every caller gets variant 1, because " +
                          whyKept(Whole, Joined, Other));
  if (Known && Whole.Index.Units[First].Optimized)
    Draft.Notes.emplace_back(
        "that is a prediction, since an optimizing unit may emit no copy");
  const auto [Low, High] = std::minmax(Winner.For.Sets, Loser.For.Sets);
  New.Faults = {"instructions " + llvm::join(Low, ",") + " " +
                llvm::join(High, ",")};
}

} // namespace

void findInstructionSetLeaks(const Product &Whole, Symptoms &Out) {
  const InstructionSets Targets(Whole.Index);
  if (Targets.areUniform())
    return;
  // A fault's symptoms all stand where its first does, which so speaks for it.
  llvm::StringMap<Place> Heads;
  for (const SharedFunction &Function : sharedFunctions(Whole.Index))
    forEachCircle(Whole, {}, Function.Copies, [&](const Circle &Joined) {
      const Seat &Kept = Joined.Winner;
      if (Kept.Of == nullptr || isDoubtful(Whole, Kept.At))
        return;
      const auto Other = llvm::find_if(Joined.Seats, [&](const Seat &Each) {
        return Targets.of(Each.Of->Object, Function.Key).Sets !=
                   Targets.of(Kept.Of->Object, Function.Key).Sets &&
               !isDoubtful(Whole, Each.At) && mayMeet(Whole, Kept.At, Each.At);
      });
      if (Other == Joined.Seats.end())
        return;
      const Hash Identity =
          combine(Function.Key, Rule::InstructionSetLeak, Kept.Of->Object);
      Out.report(Identity, Joined.In, [&](Symptom &New) {
        describe(Whole, Targets, Function, Joined, *Other, New);
        New.Draft.At =
            Heads.try_emplace(New.Faults.front(), New.Draft.At).first->second;
        New.Draft.Key = Function.Key;
      });
      for (const Seat &Each : Joined.Seats)
        Out.addUnit(Identity, Each.Of->Object);
    });
}

} // namespace odrscan::linking
