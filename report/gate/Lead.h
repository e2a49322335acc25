//===--- Lead.h - The line that a change has brought in ---------*- C++ -*-===//
// A finding stands at a definition, which a change seldom touches. The reader
// of a red check wants the line that made a unit see that definition
// differently.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_GATE_LEAD_H
#define ODRSCAN_REPORT_GATE_LEAD_H

#include "report/Judgment.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringSet.h"
#include <string>

namespace odrscan {

/// Leads \p Whole to the cause and to a program of the variant that \p Part has
/// gained. If none is marked so, that is the only definition in one of the
/// files \p Changed, or else the one that the fewest units hold.
void setLead(Finding &Whole, const Finding &Part,
             const llvm::StringSet<> &Changed, llvm::ArrayRef<Unit> Units,
             const Judgment &Judged);

} // namespace odrscan

#endif
