//===--- Html.h - The report as one page ------------------------*- C++ -*-===//
// The file holds the style and scripts of page/, which its security policy
// names by their hashes, and the report as compressed JSON. Base64 cannot end
// an element, so no text of the user's is ever read as markup. The views come
// in batches, and the page unpacks one only when a finding in it is opened.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_HTML_HTML_H
#define ODRSCAN_REPORT_HTML_HTML_H

#include "report/Report.h"
#include "llvm/Support/raw_ostream.h"

namespace odrscan {

/// \p SourceUrl has passed checkSourceUrl.
void writeHtml(const Report &Result, const Snapshot &Index,
               const LinkModel &Links, llvm::StringRef SourceUrl,
               llvm::raw_ostream &Out);

} // namespace odrscan

#endif
