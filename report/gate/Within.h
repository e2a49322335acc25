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

/// \p Whole without the units that none of \p Programs holds, and without the
/// sides, causes and folded faults that are theirs alone.
Finding within(Finding Whole, llvm::ArrayRef<std::string> Programs,
               llvm::ArrayRef<Unit> Units, const Judgment &Judged);

} // namespace odrscan

#endif
