//===--- Summary.h - The data of the page's overview ------------*- C++ -*-===//
// This is all that the page unpacks when it opens, so it holds only what the
// list shows and the filters need.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_HTML_SUMMARY_H
#define ODRSCAN_REPORT_HTML_SUMMARY_H

#include "report/Report.h"
#include "report/html/PageData.h"

namespace odrscan {

/// Call it last: it holds the lists that the details refer to.
llvm::json::Object summaryOf(const Report &Result, PageData &Data);

} // namespace odrscan

#endif
