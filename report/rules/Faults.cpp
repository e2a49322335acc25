#include "report/rules/Faults.h"
#include "report/compare/Describe.h"
#include "report/gate/Parts.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include <algorithm>

namespace odrscan::linking {
namespace {

constexpr size_t ReferencesShown = 3;

template <typename T> void sortUnique(std::vector<T> &Items) {
  llvm::sort(Items);
  Items.erase(llvm::unique(Items), Items.end());
}

bool sameText(const Side &A, const Side &B) {
  return std::ranges::equal(
      A.Excerpts, B.Excerpts, [](const Excerpt &Left, const Excerpt &Right) {
        return Left.Text == Right.Text && Left.Label == Right.Label;
      });
}

/// A kept side takes in no other unit, since only its own copy is kept.
void merge(Finding &Into, const Side &Extra) {
  auto Takes = [&Extra](const Side &Each) {
    return Each.At == Extra.At && Each.Role == Extra.Role &&
           sameText(Each, Extra) && (!Each.Kept || Each.Units == Extra.Units);
  };
  const auto Known = llvm::find_if(Into.Sides, Takes);
  if (Known == Into.Sides.end())
    Into.Sides.push_back(Extra);
  else
    llvm::append_range(Known->Units, Extra.Units);
}

/// Whether it is about a table, a thunk or a guard, which nobody wrote.
bool isMadeByCompiler(const Finding &Found) {
  return Found.Symbol.starts_with("_ZT") || Found.Symbol.starts_with("_ZG");
}

void namePrograms(const Product &Whole, const Symptom &Of, Finding &To) {
  for (const ProgramID ID : Of.Programs)
    To.Programs.push_back(Whole.Programs[ID].Name);
  sortUnique(To.Programs);
}

void absorb(const Product &Whole, Symptom &Head, const Symptom &Other) {
  Finding &Into = Head.Draft;
  const Finding &From = Other.Draft;
  // Each variable keeps its own cause and units, by which it may be suppressed.
  const bool StaysApart = From.Broken == Rule::SplitState;
  const bool IsRepeat =
      From.Entity == Into.Entity && From.Broken == Into.Broken && !StaysApart;
  if (!IsRepeat || Head.Programs != Other.Programs) {
    Finding Part = From;
    namePrograms(Whole, Other, Part);
    if (StaysApart)
      for (const UnitID ID : Other.FurtherUnits)
        Part.FurtherUnits.push_back(ID);
    addPart(Into, std::move(Part), isMadeByCompiler(From));
  }
  Head.Programs |= Other.Programs;
  Into.Affected.push_back(From.Entity);
  llvm::append_range(Into.Affected, From.Affected);
  if (StaysApart)
    return;
  Head.FurtherUnits |= Other.FurtherUnits;
  for (const Cause &Each : From.Causes)
    if (std::ranges::count(Into.Causes, Each.Name, &Cause::Name) == 0)
      Into.Causes.push_back(Each);
  if (!IsRepeat)
    return;
  for (Side Each : From.Sides) {
    Each.Kept = false;
    merge(Into, Each);
  }
}

void trimReferences(Finding &Found) {
  size_t Count = 0;
  llvm::erase_if(Found.Sides, [&](const Side &Each) {
    if (Each.Role != ReferenceRole || ++Count <= ReferencesShown)
      return false;
    llvm::append_range(Found.FurtherUnits, Each.Units);
    return true;
  });
  if (Count > ReferencesShown)
    Found.Notes.push_back(
        llvm::formatv("it is referenced in {0} places in all", Count));
}

Finding finish(const Product &Whole, Symptom Head) {
  Finding &Found = Head.Draft;
  namePrograms(Whole, Head, Found);
  Found.Message += " in " + describePrograms(Found.Programs);
  sortUnique(Found.Affected);
  llvm::erase(Found.Affected, Found.Entity);
  trimReferences(Found);
  for (const UnitID ID : Head.FurtherUnits)
    Found.FurtherUnits.push_back(ID);
  for (Side &Each : Found.Sides)
    sortUnique(Each.Units);
  return std::move(Found);
}

/// The symptom that speaks for a fault is the first in the source, except that
/// what the programmer wrote stands for what the compiler made of it.
Symptom &headOf(llvm::ArrayRef<Symptom *> Fault) {
  return **std::ranges::min_element(Fault, {}, [](const Symptom *Each) {
    return std::tuple(isMadeByCompiler(Each->Draft),
                      Each->Draft.Broken != Rule::DoubleConstruction,
                      Each->Draft.At);
  });
}

/// Groups \p Seen by fault, less what a more severe symptom accounts for.
std::vector<std::vector<Symptom *>> groupByFault(std::deque<Symptom> &Seen) {
  llvm::StringMap<unsigned> Worst;
  for (const auto &[At, Each] : llvm::enumerate(Seen))
    for (const std::string &Fault : Each.Faults)
      if (unsigned &Known = Worst.try_emplace(Fault, At).first->second;
          Seen[Known].Draft.Level < Each.Draft.Level)
        Known = At;

  llvm::IntEqClasses Classes(Seen.size());
  std::vector<bool> Covered(Seen.size());
  for (const auto &[At, Each] : llvm::enumerate(Seen)) {
    Covered[At] = llvm::any_of(Each.Faults, [&](const std::string &Fault) {
      return Each.Draft.Level < Seen[Worst[Fault]].Draft.Level;
    });
    for (const std::string &Fault : Each.Faults)
      if (!Covered[At])
        Classes.join(At, Worst[Fault]);
  }
  Classes.compress();
  std::vector<std::vector<Symptom *>> Faults(Classes.getNumClasses());
  for (const auto &[At, Each] : llvm::enumerate(Seen))
    if (!Covered[At])
      Faults[Classes[At]].push_back(&Each);
  llvm::erase_if(Faults, [](const auto &Fault) { return Fault.empty(); });
  return Faults;
}

} // namespace

void Symptoms::report(Hash Identity, llvm::ArrayRef<ProgramID> Programs,
                      llvm::function_ref<void(Symptom &)> Describe) {
  if (Programs.empty())
    return;
  const auto [Entry, IsNew] = Positions.try_emplace(Identity, Seen.size());
  if (IsNew)
    Describe(Seen.emplace_back());
  for (const ProgramID ID : Programs)
    Seen[Entry->second].Programs.set(ID);
}

void Symptoms::addUnit(Hash Identity, UnitID ID) {
  Seen[Positions.at(Identity)].FurtherUnits.set(ID);
}

std::vector<Finding> Symptoms::fold() && {
  std::vector<Finding> Findings;
  for (const std::vector<Symptom *> &Fault : groupByFault(Seen)) {
    Symptom &Head = headOf(Fault);
    for (const Symptom *Other : Fault)
      if (Other != &Head)
        absorb(Whole, Head, *Other);
    Findings.push_back(finish(Whole, std::move(Head)));
  }
  return Findings;
}

Finding findingOn(const Product &Whole, SymbolID Name, Rule Broken,
                  Severity Level) {
  const llvm::StringRef Symbol = Whole.Names.Symbols[Name].Name;
  return {.Broken = Broken,
          .Level = Level,
          .Entity = llvm::demangle(Symbol),
          .Symbol = Symbol.str()};
}

Place placeOf(const Product &Whole, const Mention &Of) {
  if (!Whole.Names.isUnit(Of.Object))
    return {.File = Whole.Names.Objects[Of.Object].From->Path};
  if (Of.Record != nullptr && Of.Record->At.Line != 0)
    return Of.Record->At;
  const std::optional<Variant> Copy =
      Whole.Index.definitionIn(Of.Object, Whole.Names.Symbols[Of.Name].Key);
  return Copy ? Copy->At : Place{.File = Whole.Index.Units[Of.Object].Source};
}

static Side sideOf(const Product &Whole, const Mention &Of,
                   llvm::StringRef Role) {
  Side Extra{.At = placeOf(Whole, Of), .Role = Role.str()};
  if (Whole.Names.isUnit(Of.Object))
    Extra.Units.push_back(Of.Object);
  else
    Extra.Role = "prebuilt " + Whole.Names.Objects[Of.Object].Name;
  return Extra;
}

void addSide(const Product &Whole, Finding &To, const Mention &Of,
             llvm::StringRef Role) {
  const Side Extra = sideOf(Whole, Of, Role);
  if (To.At.Line == 0)
    To.At = Extra.At;
  merge(To, Extra);
}

void addRivals(const Product &Whole, Symptom &To, const Mention &Winner,
               const Mention &Loser, bool WinnerIsKnown) {
  Finding &Draft = To.Draft;
  Draft.Sides = {sideOf(Whole, Winner, "definition"),
                 sideOf(Whole, Loser, "definition")};
  Draft.Sides.front().Kept = WinnerIsKnown;
  Draft.At = Draft.Sides[Whole.Names.isUnit(Loser.Object) ? 1 : 0].At;
  To.Faults = {faultOf(Draft), faultOf(Whole, Winner.Object, Loser.Object)};
}

void addDoubt(Finding &Found, llvm::StringRef Doubt) {
  if (Doubt.empty())
    return;
  Found.Level = std::min(Found.Level, Severity::Warning);
  Found.Notes.push_back(Doubt.str());
}

bool mayBeOptimizedAway(const Product &Whole, const Mention &Reference) {
  const Symbol *Record = Reference.Record;
  if (Record == nullptr || !Whole.Index.Units[Reference.Object].Optimized)
    return false;
  // A table goes with its object, and what the unit can see may be inlined.
  return Record->Droppable || Record->Kind == SymbolKind::Table ||
         Record->Why == Absence::ExternTemplate ||
         Whole.Index.definitionIn(Reference.Object, Record->key());
}

std::string faultOf(const Finding &Found) { return "entity " + Found.Entity; }

std::string faultOf(const Product &Whole, ObjectID A, ObjectID B) {
  const auto [Low, High] =
      std::ranges::minmax({sourceOf(Whole, A), sourceOf(Whole, B)});
  return "sources " + Low + "\n" + High;
}

std::string sourceOf(const Product &Whole, ObjectID ID) {
  return Whole.Names.isUnit(ID) ? Whole.Index.Units[ID].Source
                                : Whole.Names.Objects[ID].Name;
}

llvm::StringRef compilerOf(const Unit &Source) {
  return Source.Arguments.empty()
             ? ""
             : llvm::sys::path::filename(Source.Arguments.front());
}

bool isBuiltByClang(const Unit &Source) {
  return compilerOf(Source).contains("clang");
}

std::string spell(const Place &At) {
  return At.Line == 0 ? At.File : At.File + ":" + std::to_string(At.Line);
}

} // namespace odrscan::linking
