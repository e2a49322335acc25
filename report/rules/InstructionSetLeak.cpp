//===--- InstructionSetLeak.cpp - Code that the processor may lack --------===//
// The linker keeps one copy of an inline function, whatever it was compiled
// for. If that is the copy of a unit which is only run after a check of the
// processor, all other callers run its instructions without one.
//===----------------------------------------------------------------------===//

#include "report/link/Circles.h"
#include "report/rules/Hazards.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include <algorithm>

namespace odrscan::linking {
namespace {

struct SharedFunction {
  Hash Key = 0;
  const MergedCode *Source = nullptr;
  std::vector<Mention> Copies;
};

const std::vector<std::string> &instructionsOf(const Product &Whole,
                                               UnitID ID) {
  return Whole.Index.Contents[ID].Symbols.Instructions;
}

/// The instruction sets that unit \p ID may use and \p Other may not.
std::vector<std::string> beyond(const Product &Whole, UnitID ID, UnitID Other) {
  std::vector<std::string> Result;
  std::ranges::set_difference(instructionsOf(Whole, ID),
                              instructionsOf(Whole, Other),
                              std::back_inserter(Result));
  return Result;
}

bool hasSeveralInstructionSets(const Snapshot &Index) {
  auto Parsed =
      llvm::make_filter_range(Index.Contents, [](const UnitContent &Each) {
        return !Each.Symbols.Merged.empty();
      });
  return llvm::any_of(Parsed, [&](const UnitContent &Each) {
    return Each.Symbols.Instructions != Parsed.begin()->Symbols.Instructions;
  });
}

/// The merged functions of the units that choose instruction sets, less those
/// that differ in their source. The project's come first.
std::vector<SharedFunction> sharedFunctions(const Snapshot &Index) {
  std::vector<SharedFunction> Functions;
  llvm::DenseMap<Hash, size_t> Positions;
  for (const UnitContent &Content : Index.Contents)
    for (const MergedCode &Source : Content.Symbols.Code)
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

/// Explains what unit \p ID has that \p Other lacks, if anything.
void blame(const Product &Whole, UnitID ID, UnitID Other, Finding &Draft) {
  const std::vector<std::string> Extra = beyond(Whole, ID, Other);
  const Unit &Own = Whole.Index.Units[ID];
  const Unit &Rival = Whole.Index.Units[Other];
  if (!Extra.empty())
    Draft.Notes.push_back(
        llvm::formatv("the copy of {0} may use {1}, which {2} is built without",
                      Own.Source, llvm::join(Extra, ", "), Rival.Source));
  for (const llvm::StringRef Word : Own.Arguments)
    if (Word.starts_with("-m") && !Word.starts_with("-mtune=") &&
        !llvm::is_contained(Rival.Arguments, Word))
      Draft.Causes.push_back(
          {"flag", Word.str(),
           llvm::formatv("{0} is given for {1} and not for {2}", Word,
                         Own.Source, Rival.Source)});
}

void describe(const Product &Whole, const MergedCode &Source,
              const Circle &Joined, const Seat &Other, Symptom &New) {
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
  blame(Whole, First, Second, Draft);
  blame(Whole, Second, First, Draft);
  if (Known)
    Draft.Notes.push_back("every caller gets variant 1, because " +
                          whyKept(Whole, Joined, Other));
  if (Known && Whole.Index.Units[First].Optimized)
    Draft.Notes.emplace_back(
        "that is a prediction, since an optimizing unit may emit no copy");
  const auto [Low, High] =
      std::minmax(instructionsOf(Whole, First), instructionsOf(Whole, Second));
  New.Faults = {"instructions " + llvm::join(Low, ",") + " " +
                llvm::join(High, ",")};
}

} // namespace

void findInstructionSetLeaks(const Product &Whole, Symptoms &Out) {
  if (!hasSeveralInstructionSets(Whole.Index))
    return;
  // A fault's symptoms all stand where its first does, which so speaks for it.
  llvm::StringMap<Place> Heads;
  for (const SharedFunction &Function : sharedFunctions(Whole.Index))
    forEachCircle(Whole, {}, Function.Copies, [&](const Circle &Joined) {
      const Seat &Kept = Joined.Winner;
      if (Kept.Of == nullptr || isDoubtful(Whole, Kept.At))
        return;
      const auto Other = llvm::find_if(Joined.Seats, [&](const Seat &Each) {
        return instructionsOf(Whole, Each.Of->Object) !=
                   instructionsOf(Whole, Kept.Of->Object) &&
               !isDoubtful(Whole, Each.At) && mayMeet(Whole, Kept.At, Each.At);
      });
      if (Other == Joined.Seats.end())
        return;
      const Hash Identity =
          combine(Function.Key, Rule::InstructionSetLeak, Kept.Of->Object);
      Out.report(Identity, Joined.In, [&](Symptom &New) {
        describe(Whole, *Function.Source, Joined, *Other, New);
        New.Draft.At =
            Heads.try_emplace(New.Faults.front(), New.Draft.At).first->second;
        New.Draft.Key = Function.Key;
      });
      for (const Seat &Each : Joined.Seats)
        Out.addUnit(Identity, Each.Of->Object);
    });
}

} // namespace odrscan::linking
