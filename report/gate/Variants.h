//===--- Variants.h - Which variants a baseline has -------------*- C++ -*-===//
// The code may have been moved, renamed or edited since the baseline, and
// another Clang may have hashed it. So no one key identifies a variant. Instead
// each variant takes one of the baseline's for itself, on the best ground that
// there is, and one that is left without has been gained.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_GATE_VARIANTS_H
#define ODRSCAN_REPORT_GATE_VARIANTS_H

#include "report/gate/Baseline.h"
#include "llvm/ADT/ArrayRef.h"
#include <vector>

namespace odrscan {

/// A variant that the baseline has for the entity.
struct Precedent {
  const KnownVariant *Known = nullptr;
  /// Whether its finding is the one to compare with: it has a program in
  /// common, or no finding has.
  bool Near = false;
  /// Whether it may have become a variant that shares nothing with it.
  bool Loose = false;
};

/// Those of \p Variants that none of \p Precedents stands for.
std::vector<const Side *> gainedVariants(llvm::ArrayRef<const Side *> Variants,
                                         std::vector<Precedent> Precedents,
                                         llvm::ArrayRef<Unit> Units);

} // namespace odrscan

#endif
