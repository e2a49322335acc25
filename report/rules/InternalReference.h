//===--- InternalReference.h - Shared code, private entity ------*- C++ -*-===//
// Each copy of a shared definition refers to its own unit's internal entities,
// and the linker keeps one copy. Internal entities that differ are compared
// like any others. This is the rest of the rule: those that are alike.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_RULES_INTERNALREFERENCE_H
#define ODRSCAN_REPORT_RULES_INTERNALREFERENCE_H

#include "report/Finding.h"
#include "report/compare/Copies.h"
#include "report/compare/Disputes.h"

namespace odrscan {

/// A shared definition that refers to an internal entity.
struct Referrer {
  std::string Name;
  Place At;

  /// Makes it the entity of \p Result.
  void head(Finding &Result) const;
};

/// Sorted by name.
std::vector<Referrer> referrersOf(const Dispute &Case, CopyFinder &Copies);

/// The units whose evidence tells whether the internal entity of \p Case is
/// changed. Of those whose symbols say that they might: one, and if that does
/// not change it, all.
std::vector<UnitID> stateWitnesses(const Dispute &Case, const Snapshot &Index);

/// A finding for each internal entity that holds state, or that has one
/// variant. Those in \p Reported have an error already.
std::vector<Finding>
checkInternalReferences(llvm::ArrayRef<Dispute> Disputes,
                        llvm::ArrayRef<const Dispute *> Reported,
                        CopyFinder &Copies);

} // namespace odrscan

#endif
