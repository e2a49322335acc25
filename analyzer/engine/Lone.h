//===--- Lone.h - Parse one unit by itself ----------------------*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_ENGINE_LONE_H
#define ODRSCAN_ANALYZER_ENGINE_LONE_H

#include "analyzer/Build.h"
#include "analyzer/engine/Attempt.h"

namespace odrscan::engine {

/// For a worker, which is about to end: the AST is not freed. Gathers evidence
/// if there is a \p Request.
Attempt parseAlone(const Build &Input, UnitID ID,
                   const EvidenceRequest *Request);

} // namespace odrscan::engine

#endif
