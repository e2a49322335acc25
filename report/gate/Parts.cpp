#include "report/gate/Parts.h"
#include "report/compare/Fault.h"
#include <algorithm>
#include <utility>

namespace odrscan {
namespace {

/// Leaves out what moves with the code, and what the toolchain expands.
Hash spellingOf(const Copy &Own) {
  Hash State = 1;
  for (const SeenToken &Token : Own.Account->Tokens)
    if (Token.Role != TokenRole::Position && Token.Role != TokenRole::Assertion)
      State = combine(State, hashText(Own.View->text(Token.Text)));
  if (const std::optional<Shape> &Layout = Own.Account->Layout) {
    State = combine(State, Layout->Size, Layout->Alignment);
    for (const Member &Each : Layout->Members)
      State = combine(State, Each.Offset.value_or(0));
  }
  return State;
}

std::vector<MacroSetting> settingsOf(const Copy &Own,
                                     llvm::ArrayRef<Cause> Causes) {
  const UnitView &View = *Own.View;
  const Spot End{Own.Account->Begin.Inclusion, Own.Account->EndLine + 1};
  std::vector<MacroSetting> Settings;
  for (const Cause &Why : Causes) {
    const MacroChange *Change =
        Why.Kind == "macro" ? View.macroAt(Why.Name, End) : nullptr;
    if (Change == nullptr)
      continue;
    Settings.push_back(
        {.Name = Why.Name,
         .Value = View.text(Change->Value),
         .At = View.pathOf(Change->At).empty() ? Place()
                                               : View.placeOf(Change->At),
         .Expanded = Change->Defined &&
                     llvm::is_contained(Own.Account->Macros, Change->Name)});
  }
  // It acts as a macro does, from wherever the unit last set it.
  if (const std::optional<Shape> &Layout = Own.Account->Layout;
      Layout && Layout->PackedAt.Line != 0 &&
      llvm::any_of(Causes,
                   [](const Cause &Why) { return Why.Kind == "pragma"; }))
    Settings.push_back(
        {.Name = "#pragma pack", .At = View.placeOf(Layout->PackedAt)});
  return Settings;
}

void identify(Side &One, const Copy &Own, llvm::ArrayRef<Cause> Causes) {
  One.Variant = Own.Def->variant();
  if (Own.Account == nullptr)
    return;
  One.Spelling = spellingOf(Own);
  One.Macros = settingsOf(Own, Causes);
}

Finding partOf(const Fault &Found) {
  Finding Part{.Broken = Found.Worst.Broken,
               .Level = Found.Worst.Level,
               .Entity = Found.Name,
               .At = Found.Copies.front().At,
               .Key = Found.Case->Key,
               .Consequence = Found.Source != nullptr};
  for (const Outcome &Link : Found.Case->Outcomes)
    Part.Programs.push_back(Link.Program);
  for (const Blame &Why : Found.Blames)
    Part.Causes.push_back(Why.toCause());
  for (const auto &[Position, Own] : llvm::zip(Found.Order, Found.Copies)) {
    Part.Sides.push_back({Own.At, Found.Case->Parties[Position].Units});
    identify(Part.Sides.back(), Own, Part.Causes);
  }
  return Part;
}

} // namespace

void addParts(Finding &Result, const Fault &Head) {
  for (const auto &[One, Own] : llvm::zip(Result.Sides, Head.Copies))
    identify(One, Own, Result.Causes);
  for (const Fault *Found : Head.Folded)
    if (Found->Name == Result.Entity ||
        std::ranges::binary_search(Result.Affected, Found->Name)) {
      Finding &Part = Result.Folded.emplace_back(partOf(*Found));
      Part.Level = std::min(Part.Level, Result.Level);
    }
}

void addPart(Finding &Whole, Finding Part, bool Consequence) {
  std::vector<Finding> Parts = std::exchange(Part.Folded, {});
  Parts.insert(Parts.begin(), std::move(Part));
  for (Finding &Each : Parts) {
    Each.Consequence |= Consequence;
    Whole.Folded.push_back(std::move(Each));
  }
}

} // namespace odrscan
