#include "report/gate/Within.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include <algorithm>

namespace odrscan {

bool liesElsewhere(llvm::ArrayRef<std::string> Own,
                   llvm::ArrayRef<std::string> Chosen) {
  return !Own.empty() && !Chosen.empty() &&
         std::ranges::find_first_of(Own, Chosen) == Own.end();
}

llvm::StringRef programOf(llvm::ArrayRef<UnitID> Units,
                          llvm::ArrayRef<std::string> Names,
                          const Judgment &Judged) {
  for (const UnitID Holder : Units)
    for (const uint32_t ID : Judged.ProgramsOf[Holder])
      if (llvm::is_contained(Names, Judged.Programs[ID].Name))
        return Judged.Programs[ID].Name;
  return "";
}

Finding within(Finding Whole, llvm::ArrayRef<std::string> Programs,
               llvm::ArrayRef<Unit> Units, const Judgment &Judged) {
  const auto Misses = [Programs](const Finding &Part) {
    return liesElsewhere(Part.Programs, Programs);
  };
  if (Misses(Whole))
    return Whole;
  std::erase_if(Whole.Folded, Misses);
  for (Finding &Part : Whole.Folded)
    Part = within(std::move(Part), Programs, Units, Judged);

  llvm::StringSet<> Own;
  llvm::StringSet<> Foreign;
  const auto IsForeign = [&](UnitID ID) {
    const bool Elsewhere = !Judged.ProgramsOf[ID].empty() &&
                           programOf(ID, Programs, Judged).empty();
    (Elsewhere ? Foreign : Own).insert(Units[ID].Source);
    return Elsewhere;
  };
  std::erase_if(Whole.FurtherUnits, IsForeign);
  std::vector<Side> Sides;
  for (Side &One : Whole.Sides)
    if (std::erase_if(One.Units, IsForeign) == 0 || !One.Units.empty())
      Sides.push_back(std::move(One));
  Whole.Sides = std::move(Sides);
  std::erase_if(Whole.Causes, [&](const Cause &Why) {
    return Foreign.contains(Why.At.File) && !Own.contains(Why.At.File);
  });
  return Whole;
}

} // namespace odrscan
