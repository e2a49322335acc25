//===--- Command.h - One run of one program ---------------------*- C++ -*-===//
// Builds wrap their commands in shell syntax, launchers and response files.
// Every source of commands sheds those here, so that compile commands and link
// commands are each understood in one place.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_COMMAND_H
#define ODRSCAN_ANALYZER_COMMANDS_COMMAND_H

#include "analyzer/commands/Host.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace odrscan {

struct Command {
  std::string Directory; ///< A real path.
  Words Arguments;       ///< The program first.
  std::string File;      ///< The source that its entry names, if any.
  std::string Output;    ///< The output that its entry names, if any.
  /// Why the words are not all known: "cannot read '@objects.rsp'".
  std::string Problem;
  /// Whether File is compiled on the way to the link of Output.
  bool Links = false;

  /// The program's name without its folder.
  llvm::StringRef program() const;
};

/// The commands of a line of shell, each in the folder that cd has led to.
/// Quotes are removed and redirections dropped, but nothing is expanded.
std::vector<Command> splitShellLine(llvm::StringRef Line,
                                    llvm::StringRef Directory,
                                    PathCache &Paths);

/// Strips the launchers from \p Run and expands its response files.
void unwrap(Command &Run);

/// The parts of a program's name: "aarch64-linux-gnu" and "g++" for
/// "/usr/bin/aarch64-linux-gnu-g++-12".
struct ToolName {
  explicit ToolName(llvm::StringRef Program);

  llvm::StringRef Target;
  llvm::StringRef Tool;
};

/// Whether \p Program is named like a driver that takes every source for C++.
bool isCXXDriver(llvm::StringRef Program);

} // namespace odrscan

#endif
