//===--- TypeGraph.h - Which symbols carry a type ---------------*- C++ -*-===//
// A type has no symbol. It passes from one module to another, or between C
// units, only with a function or variable whose own type reaches it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_LINK_TYPEGRAPH_H
#define ODRSCAN_REPORT_LINK_TYPEGRAPH_H

#include "index/Snapshot.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include <vector>

namespace odrscan::linking {

class TypeGraph {
public:
  explicit TypeGraph(const Snapshot &Index);

  /// \p Type and the keys of all that reaches it in any unit, nearest first. A
  /// template is reached by its instances.
  std::vector<Hash> carriersOf(Hash Type) const;

private:
  llvm::DenseMap<Hash, llvm::SmallVector<Hash, 1>> ReachedBy;
};

} // namespace odrscan::linking

#endif
