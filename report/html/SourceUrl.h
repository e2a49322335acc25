//===--- SourceUrl.h - Links into a repository's web view -------*- C++ -*-===//
// The pattern comes from the command line and a path from the build. Neither
// may turn a link into a script.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_HTML_SOURCEURL_H
#define ODRSCAN_REPORT_HTML_SOURCEURL_H

#include "index/Place.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace odrscan {

/// Fails unless \p Pattern is empty, or a web address with {path} and perhaps
/// {line}.
llvm::Error checkSourceUrl(llvm::StringRef Pattern);

/// Empty if \p Pattern is, or if \p At is no line of a file below the root.
std::string sourceUrlOf(llvm::StringRef Pattern, const Place &At);

} // namespace odrscan

#endif
