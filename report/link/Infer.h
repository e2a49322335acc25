//===--- Infer.h - Programs without link commands ---------------*- C++ -*-===//
// A unit that defines main must be linked with the units that define what it
// needs. Where several units would do, the one that is built most like the
// program's is taken, and is marked as a guess.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_LINK_INFER_H
#define ODRSCAN_REPORT_LINK_INFER_H

#include "report/link/Product.h"

namespace odrscan::linking {

/// Adds a module to \p Whole for each main that no link takes. If there is no
/// link at all, also adds modules for the units that no main needs.
void inferModules(Product &Whole);

} // namespace odrscan::linking

#endif
