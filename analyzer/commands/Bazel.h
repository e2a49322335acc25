//===--- Bazel.h - The actions that bazel aquery lists ----------*- C++ -*-===//
// A dump in jsonproto holds the compiles and the links. Its paths are relative
// to Bazel's execution root, which mirrors the workspace, so the dump is saved
// at the top of the workspace and read from there.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_BAZEL_H
#define ODRSCAN_ANALYZER_COMMANDS_BAZEL_H

#include "analyzer/commands/Command.h"

namespace odrscan {

struct BazelActions {
  std::vector<Command> Compiles;
  std::vector<Command> Links; ///< Symbolic links too, as cp commands.
};

/// Whether \p Text is meant as a dump, and not as a list of commands.
inline bool isBazelDump(llvm::StringRef Text) {
  return Text.ltrim().starts_with("{");
}

/// Reads the dump \p Text, which came from the real path \p Path.
llvm::Expected<BazelActions>
readBazelActions(llvm::StringRef Text, llvm::StringRef Path, PathCache &Paths);

} // namespace odrscan

#endif
