//===--- Plan.h - Which headers to parse once, and for whom -----*- C++ -*-===//
// A plan is a forest. Each inner node holds headers that all the units below it
// include anyway or accept as extras, and each leaf is the rest of one unit.
// The plan only has to be good: whether sharing changed anything is checked in
// each unit's parse.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_PLAN_H
#define ODRSCAN_ANALYZER_ENGINE_PLAN_H

#include "analyzer/Scan.h"
#include "analyzer/engine/Offers.h"
#include "analyzer/engine/Workers.h"

namespace odrscan::engine {

struct PlanNode {
  std::optional<TaskID> Parent;
  /// The units below it. The first lends its command to the node.
  std::vector<UnitID> Units;
  /// Those that all its units' commands set, and no node above has.
  std::vector<CommandMacro> Macros;
  /// The C++ library's headers, which come first.
  std::vector<const Header *> Library;
  /// Whether any of those is an extra for some unit.
  bool HasExtras = false;
  std::vector<const Header *> Headers;
  /// How many headers it and the nodes above it hold.
  uint32_t SharedHeaders = 0;
  bool DeferInstances = false;
  bool Leaf = false;

  bool isAlone() const { return Leaf && !Parent; }
};

/// Returns the nodes in preorder, with the longest parses early.
std::vector<PlanNode> makePlan(const Build &Input, const Outlines &All,
                               llvm::ArrayRef<Candidate> Units,
                               const Lessons &Known, Sharing Mode);

} // namespace odrscan::engine

#endif
