//===--- Within.h - A finding, as some programs have it ---------*- C++ -*-===//
// With --program, a cold scan sees no other program's units, and a warm one
// sees those that it reuses. They must not decide whether a suppression
// applies.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_GATE_WITHIN_H
#define ODRSCAN_REPORT_GATE_WITHIN_H

#include "report/Judgment.h"
#include "llvm/ADT/ArrayRef.h"

namespace odrscan {

/// Whether what lies in the programs \p Own is known to lie in none of
/// \p Chosen. An empty \p Own is not known, and an empty \p Chosen means all.
bool liesElsewhere(llvm::ArrayRef<std::string> Own,
                   llvm::ArrayRef<std::string> Chosen);

/// One of the programs \p Names that holds one of \p Units, or nothing.
llvm::StringRef programOf(llvm::ArrayRef<UnitID> Units,
                          llvm::ArrayRef<std::string> Names,
                          const Judgment &Judged);

/// \p Whole without the units that none of \p Programs holds, and without the
/// sides, causes and folded faults that are theirs alone.
Finding within(Finding Whole, llvm::ArrayRef<std::string> Programs,
               llvm::ArrayRef<Unit> Units, const Judgment &Judged);

} // namespace odrscan

#endif
