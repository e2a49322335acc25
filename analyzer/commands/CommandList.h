//===--- CommandList.h - Commands written as JSON ---------------*- C++ -*-===//
// compile_commands.json and link_commands.json have one form. It is read as
// generators write it: with keys of their own, relative folders and whole lines
// of shell.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_COMMANDLIST_H
#define ODRSCAN_ANALYZER_COMMANDS_COMMANDLIST_H

#include "analyzer/commands/Command.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/JSON.h"

namespace odrscan {

/// Parses \p Text, which came from \p Path.
llvm::Expected<llvm::json::Value> parseJSON(llvm::StringRef Text,
                                            llvm::StringRef Path);

enum class ListKind : uint8_t {
  Compiles, ///< Each entry names a file, and yields the command that takes it.
  Any,      ///< Each entry yields all of its commands.
};

/// The unwrapped commands of \p List, which came from the real path \p Path.
llvm::Expected<std::vector<Command>>
readCommandList(const llvm::json::Value &List, llvm::StringRef Path,
                ListKind Kind, PathCache &Paths);

} // namespace odrscan

#endif
