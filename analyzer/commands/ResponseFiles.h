//===--- ResponseFiles.h - Words that a command keeps in files --*- C++ -*-===//
// A response file may name others, so a few small ones can stand for more words
// than memory holds. What one command may read in all is therefore limited.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_RESPONSEFILES_H
#define ODRSCAN_ANALYZER_COMMANDS_RESPONSEFILES_H

#include "analyzer/commands/Host.h"

namespace odrscan {

inline bool isResponseFile(llvm::StringRef Word) {
  return Word.starts_with("@");
}

/// Replaces each @file in \p Arguments by its words. As in GCC, all are named
/// from \p Directory. Returns what went wrong, or nothing.
std::string expandResponseFiles(Words &Arguments, llvm::StringRef Directory);

} // namespace odrscan

#endif
