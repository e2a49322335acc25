#include "report/rules/Faults.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"
#include <algorithm>

namespace odrscan::linking {
namespace {

constexpr size_t ReferencesShown = 3;

template <typename T> void sortUnique(std::vector<T> &Items) {
  llvm::sort(Items);
  Items.erase(llvm::unique(Items), Items.end());
}

Side &merge(Finding &Into, const Side &Extra) {
  const auto Known = llvm::find_if(Into.Sides, [&Extra](const Side &Each) {
    return Each.At == Extra.At && Each.Role == Extra.Role &&
           (!Each.Kept || (Extra.Kept && Each.Units == Extra.Units));
  });
  if (Known == Into.Sides.end())
    return Into.Sides.emplace_back(Extra);
  llvm::append_range(Known->Units, Extra.Units);
  return *Known;
}

bool shows(const Finding &Found, const Side &Other) {
  return llvm::any_of(Found.Sides, [&Other](const Side &Each) {
    return Each.At == Other.At && Each.Units == Other.Units;
  });
}

void absorb(Symptom &Head, const Symptom &Other) {
  Finding &Into = Head.Draft;
  const Finding &From = Other.Draft;
  Head.Programs |= Other.Programs;
  Into.Affected.push_back(From.Entity);
  llvm::append_range(Into.Affected, From.Affected);
  for (const Cause &Each : From.Causes)
    if (std::ranges::count(Into.Causes, Each.Name, &Cause::Name) == 0)
      Into.Causes.push_back(Each);
  if (From.Entity != Into.Entity || From.Broken != Into.Broken)
    return;
  for (Side Each : From.Sides) {
    Each.Kept = false;
    if (!shows(Into, Each))
      merge(Into, Each);
  }
}

void trimReferences(Finding &Found) {
  size_t Count = 0;
  llvm::erase_if(Found.Sides, [&Count](const Side &Each) {
    return Each.Role == ReferenceRole && ++Count > ReferencesShown;
  });
  if (Count > ReferencesShown)
    Found.Notes.push_back(
        llvm::formatv("it is referenced in {0} places in all", Count));
}

Finding finish(const Product &Whole, Symptom Head) {
  Finding &Found = Head.Draft;
  for (const ProgramID ID : Head.Programs)
    Found.Programs.push_back(Whole.Programs[ID].Name);
  sortUnique(Found.Programs);
  Found.Message +=
      Found.Programs.size() == 1
          ? " in program '" + Found.Programs.front() + "'"
          : " in " + std::to_string(Found.Programs.size()) + " programs";
  sortUnique(Found.Affected);
  llvm::erase(Found.Affected, Found.Entity);
  trimReferences(Found);
  for (Side &Each : Found.Sides)
    sortUnique(Each.Units);
  return std::move(Found);
}

/// What the programmer wrote stands for what the compiler made of it.
auto precedence(const Symptom &Each) {
  const llvm::StringRef Symbol = Each.Draft.Symbol;
  const bool Generated = Symbol.starts_with("_ZT") || Symbol.starts_with("_ZG");

  return std::tuple(Each.Draft.Level != Severity::Error,
                    Each.Draft.Level != Severity::Warning, Generated,
                    Each.Draft.Broken != Rule::DoubleConstruction);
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

std::vector<Finding> Symptoms::fold() && {
  llvm::IntEqClasses Classes(Seen.size());
  llvm::StringMap<unsigned> FirstToShow;
  for (const auto &[At, Each] : llvm::enumerate(Seen))
    for (const std::string &Fault : Each.Faults)
      Classes.join(At, FirstToShow.try_emplace(Fault, At).first->second);
  Classes.compress();
  std::vector<std::vector<Symptom *>> Faults(Classes.getNumClasses());
  for (const auto &[At, Each] : llvm::enumerate(Seen))
    Faults[Classes[At]].push_back(&Each);

  std::vector<Finding> Findings;
  for (const std::vector<Symptom *> &Fault : Faults) {
    Symptom &Head = **std::ranges::min_element(
        Fault, {}, [](const Symptom *Each) { return precedence(*Each); });
    for (const Symptom *Other : Fault)
      if (Other != &Head && Other->Draft.Level == Head.Draft.Level)
        absorb(Head, *Other);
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

Side &addSide(const Product &Whole, Finding &To, const Mention &Of,
              llvm::StringRef Role) {
  Side Extra{.At = placeOf(Whole, Of), .Role = Role.str()};
  if (Whole.Names.isUnit(Of.Object))
    Extra.Units.push_back(Of.Object);
  else
    Extra.Role = "prebuilt " + Whole.Names.Objects[Of.Object].Name;
  if (To.At.Line == 0)
    To.At = Extra.At;
  return merge(To, Extra);
}

std::string spell(const Place &At) {
  return At.Line == 0 ? At.File : At.File + ":" + std::to_string(At.Line);
}

} // namespace odrscan::linking
