#include "report/link/LinkModel.h"
#include "report/link/Gaps.h"
#include "report/link/Meetings.h"
#include "report/link/TypeGraph.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {

using namespace linking;

LinkModel::LinkModel(const Snapshot &Index)
    : Whole(std::make_unique<Product>(Index)) {}

LinkModel::~LinkModel() = default;

bool LinkModel::inferred() const {
  return llvm::any_of(Whole->Modules, [](const Module &Each) {
    return Each.Origin == ModuleOrigin::Inferred ||
           Each.Origin == ModuleOrigin::WholeBuild;
  });
}

std::vector<Gap> LinkModel::gaps() const { return findGaps(*Whole); }

std::vector<Meeting> LinkModel::meetings(Hash Key,
                                         llvm::ArrayRef<UnitID> Holders) const {
  return findMeetings(*this, Key, Holders);
}

const TypeGraph &LinkModel::types() const {
  if (!Types)
    Types = std::make_unique<TypeGraph>(Whole->Index);
  return *Types;
}

} // namespace odrscan
