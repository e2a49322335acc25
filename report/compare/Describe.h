//===--- Describe.h - Put a fault into words --------------------*- C++ -*-===//
// A fault is judged and traced for two variants at a time. Its finding tells
// the whole: every variant, what follows from it, and which copy each program
// keeps.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_DESCRIBE_H
#define ODRSCAN_REPORT_COMPARE_DESCRIBE_H

#include "report/compare/Fault.h"

namespace odrscan {

/// "program 'app'", or "programs 'a', 'b' and 3 more"
std::string describePrograms(llvm::ArrayRef<std::string> Programs);

/// The finding for \p Head and all that is folded into it.
Finding describeFault(const Fault &Head, CopyFinder &Copies);

} // namespace odrscan

#endif
