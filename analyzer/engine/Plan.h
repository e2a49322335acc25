//===--- Plan.h - Which headers to parse once, and for whom -----*- C++ -*-===//
// A plan is a forest. Each inner node holds headers that all the units below it
// include anyway or accept as extras, and each leaf is the rest of one unit.
// The plan only has to be good: whether sharing changed anything is checked in
// each unit's parse. The nodes that most units share last, and a unit's next
// try starts from the deepest of them that still suits it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_PLAN_H
#define ODRSCAN_ANALYZER_ENGINE_PLAN_H

#include "analyzer/Scan.h"
#include "analyzer/engine/Offers.h"
#include "analyzer/engine/Portion.h"

namespace odrscan::engine {

struct PlanNode {
  std::optional<TaskID> Parent;
  /// The units below it.
  std::vector<UnitID> Units;
  Portion Text;
  /// How many headers it and the nodes above it hold.
  uint32_t SharedHeaders = 0;
};

/// The nodes from a root down to \p Last.
std::vector<TaskID> chainTo(std::optional<TaskID> Last,
                            llvm::ArrayRef<PlanNode> Nodes);

/// Appends the nodes for \p Units to those of their earlier tries, in preorder
/// and with the longest parses early.
void extendPlan(std::vector<PlanNode> &Nodes, const Build &Input,
                const Outlines &All, llvm::ArrayRef<Candidate> Units,
                const Lessons &Known, Sharing Mode);

} // namespace odrscan::engine

#endif
