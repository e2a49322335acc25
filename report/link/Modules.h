//===--- Modules.h - Make a module of each link -----------------*- C++ -*-===//
// A link is replayed once the files that it takes are known, so the build's
// commands are walked from its objects to its executables.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_LINK_MODULES_H
#define ODRSCAN_REPORT_LINK_MODULES_H

#include "report/link/Product.h"

namespace odrscan::linking {

/// Adds the files, offers and modules of every link command to \p Whole, and a
/// module for each archive that has members which no link pulls in.
void replayLinks(Product &Whole);

} // namespace odrscan::linking

#endif
