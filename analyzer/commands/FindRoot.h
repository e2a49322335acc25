//===--- FindRoot.h - The folder that paths are shown from ------*- C++ -*-===//
// The root must be the same in every checkout and for every shard, so it
// follows from the sources and not from where odrscan is run.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_FINDROOT_H
#define ODRSCAN_ANALYZER_COMMANDS_FINDROOT_H

#include "analyzer/commands/Command.h"
#include "index/Root.h"
#include "llvm/Support/Error.h"

namespace odrscan {

/// The git top level of the sources of \p Compiles, else the folder above them
/// that has the settings, else their common folder. Fails if that would pass
/// over the only settings. \p BuildFolders are real paths.
llvm::Expected<Root> findRoot(llvm::ArrayRef<Command> Compiles,
                              llvm::ArrayRef<std::string> BuildFolders,
                              PathCache &Paths);

} // namespace odrscan

#endif
