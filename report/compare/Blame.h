//===--- Blame.h - A cause, while it is being traced ------------*- C++ -*-===//
// Causes are traced for two variants at a time. Each unit gets a clause of its
// own, so that those of several pairs can be joined into one sentence.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_BLAME_H
#define ODRSCAN_REPORT_COMPARE_BLAME_H

#include "report/Finding.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {

struct Blame {
  std::string Kind; ///< "macro"
  std::string Name; ///< "SLOTS"
  /// Equal for the causes that one change repairs.
  std::string Repair;
  std::string Subject; ///< "macro 'SLOTS' is"
  /// "set by -DSLOTS=16 for net.cpp"
  std::vector<std::string> Clauses;
  /// The macros and typedefs through which it acts, nearest to it first.
  std::vector<std::string> Through;
  Place At;
  std::string Help;

  Cause toCause() const;
};

/// Adds \p New to \p All, or its clauses to the blame of the same thing.
void addBlame(std::vector<Blame> &All, Blame New);

} // namespace odrscan

#endif
