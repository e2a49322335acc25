#include "report/rules/InternalReference.h"
#include "report/compare/Describe.h"
#include "report/compare/Excerpts.h"
#include "report/compare/Words.h"
#include "report/gate/Parts.h"
#include <set>

namespace odrscan {
namespace {

std::vector<UnitID> unitsOf(const Dispute &Case) {
  std::vector<UnitID> Units;
  for (const Party &Side : Case.Parties)
    llvm::append_range(Units, Side.Units);
  llvm::sort(Units);
  return Units;
}

/// Whether the code that unit \p ID emits may change the variable \p Key, or
/// one that might be a local static of the function \p Key.
bool mightChange(UnitID ID, Hash Key, const Snapshot &Index) {
  const std::optional<Variant> Held = Index.definitionIn(ID, Key);
  const bool IsFunction =
      Held && Held->Def->Kind == EntityKind::Function && Held->Def->Mutable;
  if (!IsFunction && (!Held || Held->Def->Kind != EntityKind::Variable))
    return false;
  return llvm::any_of(
      Index.Contents[ID].Symbols.Variables, [&](const StaticVariable &Var) {
        return Var.Changed && Var.Key == 0 && Var.At.File == Held->At.File &&
               (IsFunction ? Var.At.Line >= Held->At.Line
                           : Var.At.Line == Held->At.Line);
      });
}

void markAsState(Finding &Result, const Copy &Own, const Mark &Change,
                 const std::string &Name) {
  const UnitView &View = *Own.View;
  Result.Level = Severity::Error;
  Result.Sides[0].Excerpts = {excerptAt(View, Own.Account->NameAt, "")};
  Result.Causes = {{"internal-linkage", Name,
                    "each unit has its own " + quote(Name) + ", and " +
                        View.unit().Source + " may change its own at " +
                        View.describe(Change.At),
                    Own.At}};
  Result.Notes.push_back("the linker keeps one copy of " +
                         quote(Result.Entity) +
                         ", so every unit's calls reach one unit's state, "
                         "unless the compiler inlines them");
  Result.Help = {"make " + quote(Name) +
                 " inline and give it external linkage, or define it in one "
                 "source file"};
}

void judgeState(Finding &Result, const Dispute &Case, const std::string &Name,
                CopyFinder &Copies) {
  for (const UnitID ID : stateWitnesses(Case, Copies.index())) {
    const Copy Own = Copies.find(ID, Case.Key);
    if (Own.Account == nullptr)
      Result.Level = Severity::Warning;
    else if (Own.Account->Change)
      return markAsState(Result, Own, *Own.Account->Change, Name);
  }
  Result.Notes.emplace_back(
      Result.Level == Severity::Note
          ? "the copies are alike, and no unit changes its own"
          : "it holds state, and a unit could not be parsed again to see "
            "whether it changes it");
}

Finding judgeAlike(const Dispute &Case, CopyFinder &Copies) {
  const Copy Own = Copies.find(Case.Parties[0].Units[0], Case.Key);
  // An instance has a name of its own only where evidence happens to exist.
  const std::string Name = Copies.nameOf({Own.From, Own.Def, Own.At});
  Finding Result{
      .Broken = Rule::InternalReference,
      .Level = Severity::Note,
      .Sides = {{.At = Own.At, .Units = unitsOf(Case), .Role = "copies"}}};
  Result.Key = Case.Key;
  const std::vector<Referrer> Users = referrersOf(Case, Copies);
  Users.front().head(Result);
  for (const Referrer &User : llvm::drop_begin(Users))
    Result.Affected.push_back(User.Name);
  for (const Outcome &Link : Case.Outcomes)
    Result.Programs.push_back(Link.Program);
  Result.Message = quote(Result.Entity) + " refers to " + quote(Name) +
                   ", which has internal linkage, in " +
                   describePrograms(Result.Programs);
  judgeState(Result, Case, Name, Copies);
  if (!Case.Doubt.empty()) {
    Result.Level = std::min(Result.Level, Severity::Warning);
    Result.Notes.push_back(Case.Doubt);
  }
  return Result;
}

/// Adds \p Part to \p Whole, which is about the same shared definition.
void join(Finding &Whole, const Finding &Part) {
  auto Unite = [](std::vector<std::string> &Own,
                  const std::vector<std::string> &More) {
    llvm::append_range(Own, More);
    llvm::sort(Own);
    Own.erase(llvm::unique(Own), Own.end());
  };
  Unite(Whole.Affected, Part.Affected);
  Unite(Whole.Programs, Part.Programs);
  Unite(Whole.Help, Part.Help);
  llvm::append_range(Whole.Causes, Part.Causes);
  addPart(Whole, Part, /*Consequence=*/false);
}

} // namespace

void Referrer::head(Finding &Result) const {
  Result.Entity = Name;
  Result.Symbol.clear();
  Result.At = At;
}

std::vector<Referrer> referrersOf(const Dispute &Case, CopyFinder &Copies) {
  std::map<std::string, Place> ByName;
  const std::vector<UnitID> Units = unitsOf(Case);
  for (const Hash Key : Case.Referrers)
    for (const UnitID ID : Units)
      if (const std::optional<Variant> Held =
              Copies.index().definitionIn(ID, Key)) {
        ByName.emplace(Copies.nameOf({ID, Held->Def, Held->At}), Held->At);
        break;
      }
  std::vector<Referrer> Users;
  for (const auto &[Name, At] : ByName)
    Users.push_back({Name, At});
  return Users;
}

std::vector<UnitID> stateWitnesses(const Dispute &Case, const Snapshot &Index) {
  if (Case.Referrers.empty())
    return {};
  std::vector<UnitID> Units = unitsOf(Case);
  llvm::erase_if(Units,
                 [&](UnitID ID) { return !mightChange(ID, Case.Key, Index); });
  if (Units.empty())
    return {};
  const Evidence *First = Index.evidenceFrom(Units[0], Case.Key);
  if (First == nullptr || First->Change)
    return {Units.front()};
  return Units;
}

std::vector<Finding>
checkInternalReferences(llvm::ArrayRef<Dispute> Disputes,
                        llvm::ArrayRef<const Dispute *> Reported,
                        CopyFinder &Copies) {
  std::map<std::pair<std::string, Severity>, Finding> ByEntity;
  std::set<Hash> Faulty;
  for (const Dispute *Case : Reported)
    Faulty.insert(Case->Referrers.begin(), Case->Referrers.end());
  for (const Dispute &Case : Disputes) {
    if (Case.Referrers.empty() || unitsOf(Case).size() < 2 ||
        llvm::is_contained(Reported, &Case))
      continue;
    const Finding Found = judgeAlike(Case, Copies);
    if (Found.Level == Severity::Note &&
        (Case.Parties.size() > 1 ||
         std::ranges::includes(Faulty, Case.Referrers)))
      continue;
    const auto [Known, IsNew] =
        ByEntity.try_emplace({Found.Entity, Found.Level}, Found);
    if (!IsNew)
      join(Known->second, Found);
  }
  const auto Findings = llvm::make_second_range(ByEntity);
  return {Findings.begin(), Findings.end()};
}

} // namespace odrscan
