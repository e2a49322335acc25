#include "report/compare/Comparison.h"
#include "report/compare/Causes.h"
#include "report/compare/Excerpts.h"

namespace odrscan {
namespace {

void addCauses(Comparison &Result, llvm::ArrayRef<Blame> Blames) {
  for (const Blame &Found : Blames) {
    Result.Causes.push_back(Found.toCause());
    if (!llvm::is_contained(Result.Help, Found.Help))
      Result.Help.push_back(Found.Help);
  }
}

} // namespace

Comparison Comparer::compare(Hash Key, UnitID A, UnitID B) {
  const Both<Copy> Two = {Copies.find(A, Key), Copies.find(B, Key)};
  if (Two[0].Def == nullptr || Two[1].Def == nullptr) {
    Comparison Result{.Level = Severity::Error};
    addCauses(Result, explainDeclarations(Two));
    return Result;
  }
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
  addCauses(Result, Why.Blames);
  return Result;
}

} // namespace odrscan
