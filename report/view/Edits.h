//===--- Edits.h - A difference, as marks and words -------------*- C++ -*-===//
// Where tokens differ, so does nearly all that they mean. Meanings and the
// types of members are therefore shown only where the tokens are equal.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_VIEW_EDITS_H
#define ODRSCAN_REPORT_VIEW_EDITS_H

#include "report/view/View.h"

namespace odrscan {

Span spanOf(const Mark &At, const UnitView &Unit);

/// The beginning of \p Tokens, spaced as people write them.
std::string spell(llvm::ArrayRef<const SeenToken *> Tokens,
                  const UnitView &Unit);

/// Fills in the edits and marks of \p Pair. It gets none without evidence.
void addEdits(Contrast &Pair, const Both<Copy> &Two);

} // namespace odrscan

#endif
