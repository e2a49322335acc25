#include "report/compare/UnitView.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {

UnitView::UnitView(const Unit &Record, const UnitContext &Context)
    : Record(Record), Context(Context) {
  for (const MacroChange &Change : Context.Macros)
    Histories[text(Change.Name)].push_back(&Change);
  for (const auto &[Position, File] : llvm::enumerate(Context.Inclusions))
    Inclusions[File.Content].push_back({static_cast<uint32_t>(Position), 0});
}

std::string UnitView::describe(Spot At) const {
  return pathOf(At) + ":" + std::to_string(At.Line);
}

llvm::StringRef UnitView::lineAt(Spot At) const {
  const auto Line = llvm::partition_point(
      Context.Lines, [&](const SourceLine &Kept) { return Kept.At < At; });
  return text(Line != Context.Lines.end() && Line->At == At ? Line->Text : 0);
}

llvm::ArrayRef<SourceLine> UnitView::linesOf(uint32_t Inclusion) const {
  const auto [Begin, End] = std::ranges::equal_range(
      Context.Lines, Inclusion, {},
      [](const SourceLine &Kept) { return Kept.At.Inclusion; });
  return {std::to_address(Begin), std::to_address(End)};
}

bool UnitView::isDropped(Spot At) const {
  const auto After =
      std::ranges::upper_bound(Context.Dropped, At, {}, &DroppedLines::First);
  if (After == Context.Dropped.begin())
    return false;
  const DroppedLines &Lines = *std::prev(After);
  return Lines.First.Inclusion == At.Inclusion && At.Line <= Lines.LastLine;
}

Spot UnitView::inSource(Spot At) const {
  while (At.Inclusion != 0)
    At = fileOf(At).From;
  return At;
}

bool UnitView::isBefore(Spot A, Spot B) const {
  // A file is entered after the one that includes it, so climbing from the
  // later of the two ends in the file that holds both.
  const bool AEntersFirst = A.Inclusion < B.Inclusion;
  while (A.Inclusion != B.Inclusion) {
    Spot &Later = A.Inclusion > B.Inclusion ? A : B;
    Later = fileOf(Later).From;
  }
  return A.Line == B.Line ? AEntersFirst : A.Line < B.Line;
}

llvm::ArrayRef<Spot> UnitView::inclusionsOf(Hash Content) const {
  const auto Found = Inclusions.find(Content);
  if (Found == Inclusions.end())
    return {};
  return Found->second;
}

llvm::ArrayRef<Condition> UnitView::conditionsOf(uint32_t Inclusion) const {
  const auto [Begin, End] = std::ranges::equal_range(
      Context.Conditions, Inclusion, {},
      [](const Condition &Test) { return Test.At.Inclusion; });
  return {std::to_address(Begin), std::to_address(End)};
}

std::array<llvm::ArrayRef<const MacroChange *>, 2>
UnitView::historyAround(llvm::StringRef Name, Spot At) const {
  const auto Found = Histories.find(Name);
  if (Found == Histories.end())
    return {};
  const llvm::ArrayRef<const MacroChange *> All = Found->second;
  const auto Before = All.take_while(
      [&](const MacroChange *Change) { return isBefore(Change->At, At); });
  return {Before, All.drop_front(Before.size())};
}

const MacroChange *UnitView::macroAt(llvm::StringRef Name, Spot At) const {
  const auto Before = historyAround(Name, At)[0];
  return Before.empty() ? nullptr : Before.back();
}

const MacroChange *UnitView::macroAfter(llvm::StringRef Name, Spot At) const {
  const auto After = historyAround(Name, At)[1].drop_until(
      [](const MacroChange *Change) { return Change->Defined; });
  return After.empty() ? nullptr : After.front();
}

} // namespace odrscan
