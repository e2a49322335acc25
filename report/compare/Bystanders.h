//===--- Bystanders.h - The macros that an #if read in vain -----*- C++ -*-===//
// In `#if LEVEL > 0 && defined(TRACE)`, LEVEL may differ between two units and
// still have no part in the outcome. The condition is evaluated for both units
// at once, and a macro is cleared if it stands only in parts that agree.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_BYSTANDERS_H
#define ODRSCAN_REPORT_COMPARE_BYSTANDERS_H

#include "report/compare/Copies.h"
#include "llvm/ADT/StringSet.h"

namespace odrscan {

/// \p Text is the directive without its '#', which each unit read at \p At.
llvm::StringSet<> bystandersOf(llvm::StringRef Text,
                               Both<const UnitView *> Views, Both<Spot> At);

} // namespace odrscan

#endif
