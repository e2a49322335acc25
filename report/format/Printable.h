//===--- Printable.h - Text that is safe to show ----------------*- C++ -*-===//
// Names, paths and source lines are the user's, and may hold any bytes. None of
// them may move a terminal's cursor, reverse the text or start a line.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_FORMAT_PRINTABLE_H
#define ODRSCAN_REPORT_FORMAT_PRINTABLE_H

#include "index/Place.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace odrscan {

/// One character, as it is shown.
struct Glyph {
  std::string Text;  ///< "é", "<U+001B>", "<FF>", or spaces for a tab.
  size_t Offset = 0; ///< Of its first byte in the original.
  size_t Width = 0;  ///< In a terminal's columns.
};

std::vector<Glyph> glyphsOf(llvm::StringRef Text);

/// \p Text on one line, with all that cannot be printed spelled out.
std::string printable(llvm::StringRef Text);

/// The columns that printable(\p Text) takes.
size_t widthOf(llvm::StringRef Text);

/// "ring.h:1:12", less the parts that \p At lacks.
std::string printable(const Place &At);

/// "1 unit", "2 units"
std::string counted(size_t Count, llvm::StringRef Noun);

} // namespace odrscan

#endif
