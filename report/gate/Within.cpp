#include "report/gate/Within.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include <algorithm>

namespace odrscan {

Finding within(Finding Whole, llvm::ArrayRef<std::string> Programs,
               llvm::ArrayRef<Unit> Units, const Judgment &Judged) {
  const auto Misses = [Programs](const Finding &Part) {
    return !Part.Programs.empty() &&
           std::ranges::find_first_of(Part.Programs, Programs) ==
               Part.Programs.end();
  };
  if (Misses(Whole))
    return Whole;
  std::erase_if(Whole.Folded, Misses);
  for (Finding &Part : Whole.Folded)
    Part = within(std::move(Part), Programs, Units, Judged);

  llvm::StringSet<> Own;
  llvm::StringSet<> Foreign;
  const auto LiesElsewhere = [&](UnitID ID) {
    const bool Elsewhere =
        !Judged.ProgramsOf[ID].empty() &&
        llvm::none_of(Judged.ProgramsOf[ID], [&](uint32_t Program) {
          return llvm::is_contained(Programs, Judged.Programs[Program].Name);
        });
    (Elsewhere ? Foreign : Own).insert(Units[ID].Source);
    return Elsewhere;
  };
  std::erase_if(Whole.FurtherUnits, LiesElsewhere);
  std::vector<Side> Sides;
  for (Side &One : Whole.Sides)
    if (std::erase_if(One.Units, LiesElsewhere) == 0 || !One.Units.empty())
      Sides.push_back(std::move(One));
  Whole.Sides = std::move(Sides);
  std::erase_if(Whole.Causes, [&](const Cause &Why) {
    return Foreign.contains(Why.At.File) && !Own.contains(Why.At.File);
  });
  return Whole;
}

} // namespace odrscan
