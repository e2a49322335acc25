//===--- Twins.h - Units that one parse can serve ---------------*- C++ -*-===//
// A build often compiles one source for several targets, with commands that
// differ only in what a parse does not see.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_TWINS_H
#define ODRSCAN_ANALYZER_ENGINE_TWINS_H

#include "analyzer/Scan.h"
#include "llvm/ADT/DenseMap.h"

namespace odrscan::engine {

class Twins {
public:
  /// Returns the first unit of each kind, and remembers the others.
  std::vector<UnitID> setAside(const Build &Input, llvm::ArrayRef<UnitID> IDs);

  /// Calls \p Done with \p Outcome, and with a copy for each twin of its unit.
  llvm::Error deliver(UnitOutcome Outcome,
                      llvm::function_ref<llvm::Error(UnitOutcome)> Done) const;

private:
  llvm::DenseMap<UnitID, std::vector<UnitID>> Later;
};

} // namespace odrscan::engine

#endif
