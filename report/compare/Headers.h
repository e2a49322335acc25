//===--- Headers.h - How a unit came by a header ----------------*- C++ -*-===//
// A file name says little: many folders have a util.h. What the #include asks
// for, and what the file holds, say more.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_HEADERS_H
#define ODRSCAN_REPORT_COMPARE_HEADERS_H

#include "report/compare/Copies.h"

namespace odrscan {

/// The project's #include through which a unit reads a line.
struct Gateway {
  std::string Header; ///< "<stdlib.h>"
  Spot Directive;
};

/// Nothing unless \p At is in a header of the toolchain.
std::optional<Gateway> gatewayTo(const UnitView &View, Spot At);

/// Whether two headers of one file name, which hold the definitions at \p At,
/// are versions of one header.
bool areVersions(Both<const UnitView *> Views, Both<Spot> At);

} // namespace odrscan

#endif
