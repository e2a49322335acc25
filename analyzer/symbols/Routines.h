//===--- Routines.h - The calls that reach a variable -----------*- C++ -*-===//
// The rules about state follow calls from unit to unit. Only the part of the
// call graph that can lead to a static variable is kept for them.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_ROUTINES_H
#define ODRSCAN_ANALYZER_SYMBOLS_ROUTINES_H

#include "analyzer/symbols/Closure.h"
#include "analyzer/symbols/Describer.h"

namespace odrscan::symbols {

/// Which nodes of a closure are recorded as static variables.
struct VariableMap {
  explicit VariableMap(const std::vector<StaticVariable> &Records)
      : Records(Records) {}

  const std::vector<StaticVariable> &Records;
  /// From the index of a node to the position of its record.
  llvm::DenseMap<uint32_t, uint32_t> Positions;

  /// Whether \p Use, which leads to the node \p To, is live and of one of them.
  bool isUse(const Reference &Use, uint32_t To) const {
    return Use.To.Kind == Target::Variable && Use.Hold != Strength::Mention &&
           Positions.contains(To);
  }

  /// Whether the code of the node \p Index runs at start-up.
  bool isInitializer(uint32_t Index) const {
    const auto Known = Positions.find(Index);
    return Known != Positions.end() && Records[Known->second].Priority != 0;
  }
};

/// Fills in the Routines of \p Table, and the initializers of its variables.
void recordRoutines(const Closure &Code, const VariableMap &Variables,
                    Files &Sources, Describer &Describe, SymbolTable &Table);

} // namespace odrscan::symbols

#endif
