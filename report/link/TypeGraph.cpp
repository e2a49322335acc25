#include "report/link/TypeGraph.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

namespace odrscan::linking {

TypeGraph::TypeGraph(const Snapshot &Index) {
  for (const Reading &File : Index.Readings) {
    for (const Definition &Def : File.Definitions) {
      for (const Hash Type : Def.Reaches)
        ReachedBy[Type].push_back(Def.Key);
      if (Def.Pattern != 0)
        ReachedBy[Def.Pattern].push_back(Def.Key);
    }
  }
  for (auto &Keys : llvm::make_second_range(ReachedBy)) {
    llvm::sort(Keys);
    Keys.erase(llvm::unique(Keys), Keys.end());
  }
}

std::vector<Hash> TypeGraph::carriersOf(Hash Type) const {
  llvm::SetVector<Hash, std::vector<Hash>> Carriers;
  Carriers.insert(Type);
  for (size_t Next = 0; Next < Carriers.size(); ++Next)
    if (const auto Found = ReachedBy.find(Carriers[Next]);
        Found != ReachedBy.end())
      Carriers.insert_range(Found->second);
  return Carriers.takeVector();
}

} // namespace odrscan::linking
