//===--- Advice.h - What to do about a red check ----------------*- C++ -*-===//
// Whoever meets a new finding either repairs it and checks again, or accepts
// it. Both steps are given as text to paste.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_GATE_ADVICE_H
#define ODRSCAN_REPORT_GATE_ADVICE_H

#include "report/Report.h"
#include <string>

namespace odrscan {

/// Lines of YAML, from "suppress:" on, that suppress \p Found and little else.
/// The reason is left empty, and they are refused until it is filled in.
std::string suppressionFor(const Finding &Found);

/// A line of shell that checks one program of \p Found alone.
std::string recheckCommand(const Report &Result, const Finding &Found);

/// \p Words, quoted where a shell needs it.
std::string shellLine(llvm::ArrayRef<std::string> Words);

} // namespace odrscan

#endif
