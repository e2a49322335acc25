//===--- Fold.h - One cause, one finding ------------------------*- C++ -*-===//
// A consequence joins the fault that it follows from, and faults that one
// change repairs join the gravest of them. What differs in form only is never
// listed under an error or a warning.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_FOLD_H
#define ODRSCAN_REPORT_COMPARE_FOLD_H

#include "report/compare/Fault.h"

namespace odrscan {

/// Returns the faults that head a finding, with the others in their Folded.
std::vector<const Fault *> fold(std::vector<Fault> &Faults);

} // namespace odrscan

#endif
