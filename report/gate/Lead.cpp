#include "report/gate/Lead.h"
#include "report/gate/Within.h"
#include "report/rules/Faults.h"
#include "llvm/ADT/STLExtras.h"
#include <algorithm>

namespace odrscan {
namespace {

const Place *ownSetting(const Side &One, llvm::ArrayRef<Side> All) {
  for (const MacroSetting &Macro : One.Macros) {
    const auto SetsAlike = [&](const Side &Other) {
      return llvm::any_of(Other.Macros, [&](const MacroSetting &Theirs) {
        return Theirs.At == Macro.At;
      });
    };
    if (Macro.At.Line != 0 && llvm::count_if(All, SetsAlike) == 1)
      return &Macro.At;
  }
  return nullptr;
}

/// The place of the first cause that has one and that \p Counts.
const Place *causeOf(const Finding &Part, auto Counts) {
  for (const Cause &Why : Part.Causes)
    if (Why.At.Line != 0 && Counts(Why))
      return &Why.At;
  return nullptr;
}

Place leadOfGained(const Finding &Part, const Side &Gained,
                   llvm::ArrayRef<Unit> Units) {
  if (std::ranges::count(Part.Sides, Gained.At, &Side::At) == 1 ||
      Gained.Units.empty())
    return Gained.At;
  const std::string &Source = Units[Gained.Units.front()].Source;
  const auto IsItsOwn = [&](const Cause &Why) {
    const auto IsNamed = [&](const Side &One) {
      return llvm::any_of(One.Units, [&](UnitID ID) {
        return llvm::StringRef(Why.Text).contains(Units[ID].Source);
      });
    };
    // A cause of several pairs of variants has the place of the first pair's.
    return Why.At.File == Source || (Why.Kind != "macro" && IsNamed(Gained) &&
                                     llvm::count_if(Part.Sides, IsNamed) <= 2);
  };
  if (const Place *At = causeOf(Part, IsItsOwn))
    return *At;
  // What sets it apart is a word of its command.
  return {Source, 1, 1};
}

/// The side that the change is known to have brought in, or null.
const Side *newcomerOf(llvm::ArrayRef<Side> Sides,
                       const llvm::StringSet<> &Changed) {
  const auto *Gained = std::ranges::find_if(Sides, &Side::Gained);
  if (Gained != Sides.end())
    return Gained;
  return llvm::find_singleton<const Side>(Sides, [&](const Side &One, bool) {
    return One.Role != linking::ReferenceRole && Changed.contains(One.At.File)
               ? &One
               : nullptr;
  });
}

const Side &rarestOf(llvm::ArrayRef<Side> Sides) {
  return *std::ranges::min_element(
      Sides.rbegin(), Sides.rend(), {},
      [](const Side &One) { return One.Units.size(); });
}

Place leadOf(const Finding &Part, const Side &Newest, bool Certain,
             llvm::ArrayRef<Unit> Units) {
  if (const Place *At = ownSetting(Newest, Part.Sides))
    return *At;
  if (Certain)
    return leadOfGained(Part, Newest, Units);
  const Place *At = causeOf(Part, [](const Cause &) { return true; });
  return At != nullptr ? *At : Part.At;
}

} // namespace

void setLead(Finding &Whole, const Finding &Part,
             const llvm::StringSet<> &Changed, llvm::ArrayRef<Unit> Units,
             const Judgment &Judged) {
  if (Part.Sides.empty())
    return;
  const Side *Newcomer = newcomerOf(Part.Sides, Changed);
  const Side &Newest = Newcomer != nullptr ? *Newcomer : rarestOf(Part.Sides);
  Whole.Lead = leadOf(Part, Newest, Newcomer != nullptr, Units);
  Whole.LeadProgram =
      programOf(Newest.Units,
                Part.Programs.empty() ? Whole.Programs : Part.Programs, Judged);
}

} // namespace odrscan
