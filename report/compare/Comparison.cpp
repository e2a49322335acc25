#include "report/compare/Comparison.h"
#include "report/compare/Causes.h"
#include "report/compare/Excerpts.h"

namespace odrscan {

Comparison Comparer::compare(Hash Key, UnitID A, UnitID B) {
  const Both<Copy> Two = {Copies.find(A, Key), Copies.find(B, Key)};
  if (Two[0].Def->variant() == Two[1].Def->variant())
    return {};
  const Difference Diff = differenceOf(Two);
  const Verdict Judged = judge(Diff, /*Used=*/true);
  const std::vector<Unit> &Units = Copies.index().Units;
  Comparison Result{.Level = Judged.Level,
                    .Excerpts = excerptsOf(Diff, Judged.Basis),
                    .Notes =
                        layoutNotes(Diff, {Units[A].Source, Units[B].Source})};
  if (!Judged.Remark.empty())
    Result.Notes.push_back(Judged.Remark);
  const Explanation Why =
      explain(Diff, Judged.Basis, [](Hash) { return Standing::Unreported; });
  for (const Blame &Found : Why.Blames) {
    Result.Causes.push_back(Found.toCause());
    if (!llvm::is_contained(Result.Help, Found.Help))
      Result.Help.push_back(Found.Help);
  }
  return Result;
}

} // namespace odrscan
