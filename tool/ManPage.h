//===--- ManPage.h - odrscan(1) ---------------------------------*- C++ -*-===//
// The page's commands and options are those of --help, so the two cannot drift
// apart. The build writes it with `odrscan --man-page`.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_MANPAGE_H
#define ODRSCAN_TOOL_MANPAGE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/raw_ostream.h"
#include <string>
#include <vector>

namespace odrscan {

struct OptionHelp {
  std::string Names; ///< "-o,--output", or "query" for a positional one.
  std::string Value; ///< "FILE"
  std::string Text;

  bool operator==(const OptionHelp &) const = default;
};

struct CommandHelp {
  std::string Name;
  std::string Text;
  std::vector<OptionHelp> Options;
};

/// Writes roff. An option stands once, with the commands that take it.
void writeManPage(llvm::ArrayRef<CommandHelp> Commands, llvm::StringRef Version,
                  llvm::raw_ostream &OS);

} // namespace odrscan

#endif
