//===--- RulePage.h - A rule's page of the manual ---------------*- C++ -*-===//
// The pages in docs/rules/ are embedded, so that `explain`, the HTML report and
// SARIF describe a rule in the manual's own words.
//===----------------------------------------------------------------------===//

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
