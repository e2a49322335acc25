//===--- Explain.h - A name, finding or rule in full ------------*- C++ -*-===//
// A user pastes whatever is at hand: a name from a message, a symbol from the
// linker, an id or a rule. The query's form and what it matches decide which it
// is.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_EXPLAIN_EXPLAIN_H
#define ODRSCAN_REPORT_EXPLAIN_EXPLAIN_H

#include "report/Report.h"
#include "llvm/Support/Error.h"
#include <string>

namespace odrscan {

/// The page of the rule that \p Query names, if it names one.
std::optional<llvm::StringRef> ruleText(llvm::StringRef Query);

/// Explains the finding whose id \p Query is or begins, or else the entities
/// that it names. If there are none, the error has suggestions.
llvm::Expected<std::string> explanationOf(llvm::StringRef Query,
                                          const Snapshot &Index,
                                          const LinkModel &Links,
                                          const Report &Result);

} // namespace odrscan

#endif
