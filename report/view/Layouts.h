//===--- Layouts.h - What fills the bytes of a type -------------*- C++ -*-===//
// Evidence lists the members of a type. A drawing must account for every bit,
// so the gaps between them become parts too.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_VIEW_LAYOUTS_H
#define ODRSCAN_REPORT_VIEW_LAYOUTS_H

#include "report/view/View.h"

namespace odrscan {

/// The parts of \p Type that take room, with the padding between them, or else
/// its enumerators.
LayoutView layoutOf(const Shape &Type, const UnitView &Unit);

} // namespace odrscan

#endif
