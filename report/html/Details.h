//===--- Details.h - The data of a finding's page ---------------*- C++ -*-===//
// Details are most of the file, and a reader opens few of them. They are packed
// in batches, which the page unpacks on demand.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_HTML_DETAILS_H
#define ODRSCAN_REPORT_HTML_DETAILS_H

#include "report/Report.h"
#include "report/html/PageData.h"
#include "report/view/Viewer.h"

namespace odrscan {

llvm::json::Object detailsOf(const Finding &Found, const View &Shown,
                             const Report &Result, PageData &Data);

} // namespace odrscan

#endif
