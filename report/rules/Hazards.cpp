#include "report/rules/Hazards.h"
#include "llvm/ADT/StringSet.h"

namespace odrscan {

std::vector<Finding> checkHazards(const LinkModel &Links,
                                  llvm::ArrayRef<Finding> Earlier) {
  const linking::Product &Whole = Links.product();
  linking::Symptoms Found(Whole);
  linking::findSplitState(Whole, Found);
  linking::findInitializationOrder(Whole, Found);
  linking::findInstructionSetLeaks(Whole, Found);

  llvm::StringSet<> Blamed;
  for (const Finding &Each : Earlier)
    if (Each.Level == Severity::Error) {
      Blamed.insert(Each.Entity);
      Blamed.insert_range(Each.Affected);
      for (const Cause &Behind : Each.Causes)
        Blamed.insert(Behind.Name);
    }
  std::erase_if(Found.all(), [&](const linking::Symptom &Seen) {
    const Finding &Each = Seen.Draft;
    // A local static is blamed by way of its function.
    const llvm::StringRef Scope =
        llvm::StringRef(Each.Entity).rsplit("::").first;
    return Each.Broken == Rule::SplitState &&
           (Blamed.contains(Each.Entity) ||
            (Scope.contains('(') && Blamed.contains(Scope)));
  });
  return std::move(Found).fold();
}

} // namespace odrscan
