#include "report/gate/Sight.h"
#include "index/Patterns.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {

Sight::Sight(const Snapshot &Index, const Judgment &Judged,
             const Baseline &Old) {
  for (const Unit &Each : Index.Units)
    if (Each.State != UnitState::Parsed && Each.Lang != Language::Other &&
        !liesUnder(Each.Source, Old.Excluded))
      Unseen.insert(Each.Source);
  for (const ProgramSummary &Each : Judged.Programs)
    SeenWhole[Each.Name] = Each.SeenWhole;
}

bool Sight::misses(const KnownVariant &Variant) const {
  return llvm::any_of(Variant.Units, [this](const std::string &Source) {
    return Unseen.contains(Source);
  });
}

bool Sight::mayMiss(const KnownFinding &Known) const {
  if (Unseen.empty())
    return false;
  return Known.Head.Programs.empty() ||
         llvm::any_of(Known.Head.Programs, [this](const std::string &Name) {
           return !SeenWhole.lookup(Name);
         });
}

} // namespace odrscan
