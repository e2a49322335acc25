//===--- Select.h - The findings that were asked for ------------*- C++ -*-===//
// A filter that names nothing would pass any build, so it is an error.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_GATE_SELECT_H
#define ODRSCAN_REPORT_GATE_SELECT_H

#include "report/Report.h"
#include "llvm/Support/Error.h"

namespace odrscan {

/// Takes out of \p Result what its filter does not select.
llvm::Error select(Report &Result, const Snapshot &Index,
                   const Judgment &Judged);

} // namespace odrscan

#endif
