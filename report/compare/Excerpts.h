//===--- Excerpts.h - Show where two copies part ----------------*- C++ -*-===//
// A finding has room for a line of each copy. It shows the difference that
// decided the verdict, which need not be the first in the text.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_EXCERPTS_H
#define ODRSCAN_REPORT_COMPARE_EXCERPTS_H

#include "report/rules/Verdict.h"

namespace odrscan {

Excerpt excerptAt(const UnitView &View, const Mark &At, std::string Label);

/// The first difference that a verdict on \p Basis rests on, in each copy.
/// Empty without evidence.
Both<std::vector<Excerpt>> excerptsOf(const Difference &Diff, Ground Basis);

/// The sizes and offsets that differ. \p Names stand for the two copies.
std::vector<std::string> layoutNotes(const Difference &Diff,
                                     const Both<std::string> &Names);

} // namespace odrscan

#endif
