//===--- Embedded.h - Files that the executable carries ---------*- C++ -*-===//
// The rules' pages and the sources of the HTML report are ordinary files, which
// cmake/Embed.cmake compiles in.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_VIEW_EMBEDDED_H
#define ODRSCAN_REPORT_VIEW_EMBEDDED_H

#include <string_view>

namespace odrscan {

/// The text of "docs/rules/split-state.md". Empty if there is no such file.
std::string_view embeddedFile(std::string_view Path);

} // namespace odrscan

#endif
