//===--- Portion.h - The text of one node of a plan -------------*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_ENGINE_PORTION_H
#define ODRSCAN_ANALYZER_ENGINE_PORTION_H

#include "analyzer/engine/Outline.h"
#include "index/Unit.h"

namespace odrscan::engine {

struct Portion {
  enum Kinds : uint8_t {
    Shared, ///< Headers, for all the units below the node.
    Rest,   ///< What the nodes above have left of the unit.
    Whole,  ///< The unit, alone.
  };

  Kinds Kind = Shared;
  /// To shared headers, it only lends its command.
  UnitID Unit = 0;
  /// Those that all the units' commands set, and no node above has.
  std::vector<CommandMacro> Macros;
  /// The signatures of the C++ library's headers, which come first.
  std::vector<Hash> Library;
  /// Whether any of those is an extra for some unit.
  bool HasExtras = false;
  std::vector<Hash> Headers;
  bool DeferInstances = false;

  static auto fields(auto &P) {
    return std::tie(P.Kind, P.Unit, P.Macros, P.Library, P.HasExtras, P.Headers,
                    P.DeferInstances);
  }
};

} // namespace odrscan::engine

#endif
