//===--- RulePage.h - A rule's page of the manual ---------------*- C++ -*-===//

#ifndef ODRSCAN_REPORT_VIEW_RULEPAGE_H
#define ODRSCAN_REPORT_VIEW_RULEPAGE_H

#include "report/Finding.h"

namespace odrscan {

/// The whole page, in Markdown.
llvm::StringRef pageOf(Rule Broken);

/// Its first paragraph, on one line.
std::string summaryOf(Rule Broken);

} // namespace odrscan

#endif
