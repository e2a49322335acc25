//===--- Fault.h - A dispute that has been judged ---------------*- C++ -*-===//
// Every dispute is judged before any is explained, because the search for a
// cause stops at an entity that is a fault itself.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_FAULT_H
#define ODRSCAN_REPORT_COMPARE_FAULT_H

#include "report/compare/Causes.h"
#include "report/compare/Disputes.h"

namespace odrscan {

struct Fault {
  const Dispute *Case = nullptr;
  std::string Name;
  /// The parties' positions in the order shown: the kept one first.
  std::vector<size_t> Order;
  std::vector<Copy> Copies; ///< In that order.
  /// Of each further copy against the first.
  std::vector<Verdict> Verdicts;
  Verdict Worst;
  std::vector<Blame> Blames;
  /// If nothing is blamed, the fault that it is a consequence of.
  Fault *Source = nullptr;
  /// The faults on which its layout rests.
  std::vector<Fault *> Parts;
  /// The faults that this one causes too, but that are reported with another.
  std::vector<const Fault *> Shared;
  /// The faults that are reported with this one.
  std::vector<const Fault *> Folded;

  bool sharesProgramWith(const Fault &Other) const;
};

/// Judges and explains the disputes between two or more parties. The faults
/// point to each other, so the result must not be copied.
std::vector<Fault> findFaults(llvm::ArrayRef<Dispute> Disputes,
                              CopyFinder &Copies);

} // namespace odrscan

#endif
