#include "report/compare/Describe.h"
#include "report/compare/Excerpts.h"
#include "report/compare/Words.h"
#include "report/gate/Parts.h"
#include "report/rules/InternalReference.h"
#include <set>

namespace odrscan {
namespace {

constexpr size_t MostPrograms = 2;

std::string variantName(size_t Position) {
  return "variant " + std::to_string(Position + 1);
}

void addSides(Finding &Result, const Fault &Head) {
  for (const auto &[Position, Own] : llvm::zip(Head.Order, Head.Copies))
    Result.Sides.push_back({Own.At, Head.Case->Parties[Position].Units});
  bool FirstIsShown = false;
  for (const auto &[Before, Judged] : llvm::enumerate(Head.Verdicts)) {
    const size_t Position = Before + 1;
    const Difference Diff =
        differenceOf({Head.Copies[0], Head.Copies[Position]});
    Both<std::vector<Excerpt>> Shown = excerptsOf(Diff, Judged.Basis);
    if (!FirstIsShown)
      Result.Sides[0].Excerpts = std::move(Shown[0]);
    FirstIsShown |= Judged.Basis == Head.Worst.Basis;
    Result.Sides[Position].Excerpts = std::move(Shown[1]);
    llvm::append_range(
        Result.Notes,
        layoutNotes(Diff, {variantName(0), variantName(Position)}));
  }
}

/// Tells of the units that call the function and lose their own copy of it.
void addLosers(Finding &Result, const Fault &Head, const Snapshot &Index) {
  std::vector<UnitID> Callers;
  for (const auto &[Lost, Own] :
       llvm::drop_begin(llvm::zip(Result.Sides, Head.Copies)))
    for (const UnitID ID : Lost.Units)
      if (Own.Def->Link != Linkage::Shared || Index.uses(ID, Head.Case->Key))
        Callers.push_back(ID);
  if (Callers.empty())
    return;
  std::string Text = "calls in " + Index.Units[Callers.front()].Source;
  if (Callers.size() > 1)
    Text += " and " + std::to_string(Callers.size() - 1) +
            (Callers.size() == 2 ? " more unit" : " more units");
  Result.Notes.push_back(
      Text + (Head.Copies[0].Def->Origin == Form::Template
                  ? " may run variant 1, since the linker keeps one copy of "
                    "each instance"
                  : " run variant 1 unless the compiler inlines them"));
}

void addKeptCopy(Finding &Result, const Fault &Head, const Snapshot &Index) {
  const llvm::ArrayRef<Outcome> Links = Head.Case->Outcomes;
  std::set<size_t> Told;
  for (const Outcome &Link : Links) {
    if (!Link.Kept || !Told.insert(*Link.Kept).second)
      continue;
    const size_t Position =
        llvm::find(Head.Order, *Link.Kept) - Head.Order.begin();
    Result.Notes.push_back("the linker keeps " + variantName(Position) +
                           (Link.KeptReason.empty() ? "" : ", because ") +
                           Link.KeptReason);
    if (Link.Predicted)
      Result.Notes.emplace_back(
          "that is a prediction, since an optimizing unit may emit no copy");
  }
  Result.Sides[0].Kept = !Told.empty();
  const bool IsFunction = Head.Copies[0].Def->Kind == EntityKind::Function;
  if (Result.Level == Severity::Note || !IsFunction)
    return;
  if (Told.empty() && !Links.front().KeptReason.empty())
    Result.Notes.push_back(Links.front().KeptReason);
  if (Told.size() == 1 && Head.Worst.isSubstantial())
    addLosers(Result, Head, Index);
}

void addCauses(Finding &Result, const Fault &Head) {
  std::vector<Blame> Blames = Head.Blames;
  // One header that a unit lacks may set a different macro for each entity.
  for (const Fault *Part : Head.Folded)
    for (const Blame &Found : Part->Blames)
      if (llvm::is_contained(
              llvm::map_range(Head.Blames, std::mem_fn(&Blame::Repair)),
              Found.Repair) &&
          Found.Kind == "macro" &&
          !llvm::is_contained(
              llvm::map_range(Blames, std::mem_fn(&Blame::Name)), Found.Name))
        Blames.push_back(Found);
  const std::string Scope =
      " of " + (Result.Programs.size() == 1 ? quote(Result.Programs[0])
                                            : "these programs");
  std::set<llvm::StringRef> Repairs;
  for (const Blame &Found : Blames) {
    Result.Causes.push_back(Found.toCause());
    if (Result.Level != Severity::Note && Repairs.insert(Found.Repair).second)
      Result.Help.push_back(Found.Help +
                            (Found.Help.ends_with("every unit") ? Scope : ""));
  }
}

void addScope(Finding &Result, const Fault &Head, CopyFinder &Copies) {
  std::set<std::string> Programs;
  std::set<std::string> Affected;
  auto Add = [&](const Fault &Part) {
    for (const Outcome &Link : Part.Case->Outcomes)
      Programs.insert(Link.Program);
    Affected.insert(Part.Name);
    for (const Referrer &User : referrersOf(*Part.Case, Copies))
      Affected.insert(User.Name);
  };
  Add(Head);
  for (const Fault *Part : Head.Folded)
    if (Part->Worst.Level != Severity::Note || Result.Level == Severity::Note)
      Add(*Part);
  for (const Fault *Part : Head.Shared)
    Affected.insert(Part->Name);
  Affected.erase(Result.Entity);
  Result.Programs = {Programs.begin(), Programs.end()};
  Result.Affected = {Affected.begin(), Affected.end()};
}

std::string complaintOf(const Fault &Head) {
  const std::string Count = std::to_string(Head.Copies.size());
  if (!Head.Case->Referrers.empty())
    return "refers to " + quote(Head.Name) +
           ", which has internal linkage and " + Count + " variants";
  if (Head.Worst.Broken == Rule::InternalReference)
    return "uses a constant that has internal linkage and different values";
  if (Head.Worst.Broken == Rule::MeaningMismatch)
    return "has the same tokens but " + Count + " meanings";
  if (Head.Worst.Broken == Rule::SpecializationMismatch)
    return "is made from different definitions";
  return "has " + Count + " variants";
}

} // namespace

std::string describePrograms(llvm::ArrayRef<std::string> Programs) {
  std::vector<std::string> Names;
  for (const std::string &Program : Programs.take_front(MostPrograms))
    Names.push_back(quote(Program));
  if (Programs.size() > MostPrograms)
    Names.push_back(std::to_string(Programs.size() - MostPrograms) + " more");
  return (Programs.size() == 1 ? "program " : "programs ") + listOf(Names);
}

Finding describeFault(const Fault &Head, CopyFinder &Copies) {
  const Copy &First = Head.Copies.front();
  Finding Result{.Broken = Head.Worst.Broken,
                 .Level = Head.Worst.Level,
                 .Entity = Head.Name,
                 .Symbol =
                     First.Account != nullptr ? First.Account->Symbol : "",
                 .At = First.At};
  Result.Key = Head.Case->Key;
  if (!Head.Case->Referrers.empty())
    referrersOf(*Head.Case, Copies).front().head(Result);
  if (!Head.Case->Doubt.empty()) {
    Result.Level = std::min(Result.Level, Severity::Warning);
    Result.Notes.push_back(Head.Case->Doubt);
  }
  if (!Head.Worst.Remark.empty())
    Result.Notes.push_back(Head.Worst.Remark);
  addScope(Result, Head, Copies);
  addSides(Result, Head);
  addKeptCopy(Result, Head, Copies.index());
  addCauses(Result, Head);
  addParts(Result, Head);
  Result.Message = quote(Result.Entity) + " " + complaintOf(Head) + " in " +
                   describePrograms(Result.Programs);
  return Result;
}

} // namespace odrscan
