//===--- Outliner.h - Outline units from their directives -------*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_ENGINE_OUTLINER_H
#define ODRSCAN_ANALYZER_ENGINE_OUTLINER_H

#include "analyzer/Scan.h"
#include "analyzer/engine/Outline.h"

namespace odrscan::engine {

/// Outlines the units \p IDs, in worker processes. A unit whose directives give
/// an error gets no outline: its lone parse will say what is wrong.
llvm::Expected<Outlines> outlineUnits(const Build &Input,
                                      llvm::ArrayRef<UnitID> IDs,
                                      const ScanOptions &Options);

} // namespace odrscan::engine

#endif
