//===--- CommandList.h - Commands written as JSON ---------------*- C++ -*-===//
// compile_commands.json and link_commands.json have one form. It is read as
// generators write it: with keys of their own, relative folders and whole lines
// of shell.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_COMMANDLIST_H
#define ODRSCAN_ANALYZER_COMMANDS_COMMANDLIST_H

#include "analyzer/commands/Command.h"
#include "llvm/Support/Error.h"

namespace odrscan {

/// Says that \p Path, which a build wrote, is of no use because of \p Why.
llvm::Error unreadable(llvm::StringRef Path, llvm::Error Why);

enum class ListKind : uint8_t {
  Compiles, ///< Each entry names a file, and yields the command that takes it.
  Any,      ///< Each entry yields all of its commands.
};

/// The unwrapped commands of \p Text, which came from the real path \p Path.
llvm::Expected<std::vector<Command>> readCommandList(llvm::StringRef Text,
                                                     llvm::StringRef Path,
                                                     ListKind Kind,
                                                     PathCache &Paths);

} // namespace odrscan

#endif
