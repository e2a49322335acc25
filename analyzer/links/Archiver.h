//===--- Archiver.h - The command line of ar --------------------*- C++ -*-===//
// The order of an archive's members decides which of two definitions a link
// pulls in, so each command is applied as GNU ar would apply it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_LINKS_ARCHIVER_H
#define ODRSCAN_ANALYZER_LINKS_ARCHIVER_H

#include "analyzer/links/LinkCommand.h"

namespace odrscan {

struct ArchiverCommand {
  char Operation = 0; ///< 'r', 'q', 'd', ...
  /// Whether it places members or moves them, which is not followed.
  bool Reorders = false;
  std::string Archive; ///< Absolute, as the members are.
  Words Members;

  bool changesArchive() const {
    return llvm::StringRef("dmqr").contains(Operation);
  }
};

/// Nothing if \p Run names no archive.
std::optional<ArchiverCommand> parseArchiver(const Command &Run,
                                             PathCache &Paths);

void applyArchiver(const ArchiverCommand &Change, LinkCommand &Archive);

} // namespace odrscan

#endif
