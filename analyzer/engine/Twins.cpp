#include "analyzer/engine/Twins.h"
#include "analyzer/reuse/Reuse.h"
#include <map>

namespace odrscan::engine {

std::vector<UnitID> Twins::setAside(const Build &Input,
                                    llvm::ArrayRef<UnitID> IDs) {
  std::map<std::pair<Hash, llvm::StringRef>, UnitID> ByKey;
  std::vector<UnitID> Firsts;
  for (const UnitID ID : IDs) {
    const auto [First, IsNew] =
        ByKey.try_emplace({blankParse(Input, ID, /*Parser=*/0).Command,
                           Input.Commands[ID].Directory},
                          ID);
    (IsNew ? Firsts : Later[First->second]).push_back(ID);
  }
  return Firsts;
}

llvm::Error
Twins::deliver(UnitOutcome Outcome,
               llvm::function_ref<llvm::Error(UnitOutcome)> Done) const {
  for (const UnitID ID : Later.lookup(Outcome.ID)) {
    UnitOutcome Copy = Outcome;
    Copy.ID = ID;
    Copy.Retries.clear();
    if (llvm::Error Failure = Done(std::move(Copy)))
      return Failure;
  }
  return Done(std::move(Outcome));
}

} // namespace odrscan::engine
