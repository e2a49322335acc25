//===--- LinkerOptions.h - The command line of GNU ld -----------*- C++ -*-===//
// gold, lld and mold take the same options. One that is not known here might
// change what the link resolves, so it puts the link in doubt.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_LINKS_LINKEROPTIONS_H
#define ODRSCAN_ANALYZER_LINKS_LINKEROPTIONS_H

#include "analyzer/links/LinkCommand.h"

namespace odrscan {

/// A linker's words: the command's own, between those that its driver adds.
struct LinkerWords {
  std::string Program;
  Words Before;
  Words Own;
  Words After;
};

void parseLinkerWords(const LinkerWords &Line, LinkCommand &Into);

/// The linker that \p Name stands for: "gold", "ld.lld", "/opt/bin/mold".
std::optional<Linker> linkerNamed(llvm::StringRef Name);

} // namespace odrscan

#endif
