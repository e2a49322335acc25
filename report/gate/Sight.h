//===--- Sight.h - What a scan did not see ----------------------*- C++ -*-===//
// A finding may be absent only because its unit failed, was excluded or was
// left out. That proves nothing, so it is never the ground for calling one
// fixed.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_GATE_SIGHT_H
#define ODRSCAN_REPORT_GATE_SIGHT_H

#include "report/Judgment.h"
#include "report/gate/Baseline.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"

namespace odrscan {

class Sight {
public:
  /// The units that \p Old excluded as well do not count.
  Sight(const Snapshot &Index, const Judgment &Judged, const Baseline &Old);

  /// Whether a unit that is known to hold \p Variant was not seen.
  bool misses(const KnownVariant &Variant) const;

  /// Whether a unit that was not seen may have a part in \p Known.
  bool mayMiss(const KnownFinding &Known) const;

  bool hasProgram(llvm::StringRef Name) const {
    return SeenWhole.contains(Name);
  }

private:
  llvm::StringSet<> Unseen;        ///< Sources.
  llvm::StringMap<bool> SeenWhole; ///< For each program.
};

} // namespace odrscan

#endif
