//===--- Parts.h - What a baseline needs of a fault -------------*- C++ -*-===//
// A finding shows the variants of one entity, and only names the others that
// are folded into it. Baselines and suppressions must not depend on which one
// that is, so the finding keeps the variants of them all.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_GATE_PARTS_H
#define ODRSCAN_REPORT_GATE_PARTS_H

#include "report/Finding.h"

namespace odrscan {

struct Fault;

/// Completes \p Result, which describes \p Head and has its sides and causes:
/// identifies each side's variant, and adds the faults that are folded in.
void addParts(Finding &Result, const Fault &Head);

/// Keeps \p Part, and all that is folded into it, with \p Whole.
void addPart(Finding &Whole, Finding Part, bool Consequence);

} // namespace odrscan

#endif
