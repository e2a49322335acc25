//===--- Commands.h - How two compile commands differ -----------*- C++ -*-===//
// An option and its value count as one word. The words that name a unit's own
// source and outputs always differ, and are left out.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_VIEW_COMMANDS_H
#define ODRSCAN_REPORT_VIEW_COMMANDS_H

#include "report/view/View.h"

namespace odrscan {

/// The words of each command that the other lacks at that place.
Both<std::vector<std::string>>
differingWords(const Both<const Unit *> &Commands);

/// The options of \p Command that \p Sentence quotes.
std::vector<std::string> wordsNamedIn(llvm::StringRef Sentence,
                                      const Unit &Command);

} // namespace odrscan

#endif
