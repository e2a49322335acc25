#include "report/gate/Sight.h"
#include "index/Patterns.h"
#include "report/link/Product.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {

Sight::Sight(const Snapshot &Index, const LinkModel &Links,
             const Baseline &Old) {
  for (const Unit &Each : Index.Units)
    if (Each.State != UnitState::Parsed && Each.Lang != Language::Other &&
        !liesUnder(Each.Source, Old.Excluded))
      Unseen.insert(Each.Source);
  const linking::Product &Whole = Links.product();
  for (const linking::Program &Each : Whole.Programs)
    SeenWhole[Each.Name] =
        !Links.inferred() &&
        llvm::none_of(Each.Modules, [&](linking::ModuleID ID) {
          return Whole.Modules[ID].Origin > linking::ModuleOrigin::Prebuilt ||
                 Whole.Modules[ID].Blind.any();
        });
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
