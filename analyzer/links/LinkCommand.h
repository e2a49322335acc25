//===--- LinkCommand.h - A link, before its inputs are found ----*- C++ -*-===//
// What -lzip means depends on what the other links make, so every command is
// parsed before any input is looked for.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_LINKS_LINKCOMMAND_H
#define ODRSCAN_ANALYZER_LINKS_LINKCOMMAND_H

#include "analyzer/commands/Command.h"
#include "index/Link.h"

namespace odrscan {

/// A file, a library or a script that a link names.
struct Operand {
  enum class Form : uint8_t {
    File,
    Library, ///< The value of -l.
    Source,  ///< Compiled by the link command itself.
    Script,  ///< The value of -T.
  };
  Form Is = Form::File;
  /// The options in force. Its path is as the command has it.
  LinkInput Input;
  bool Static = false; ///< Under -Bstatic.
  /// Objects between one --start-lib and its --end-lib share a number.
  uint32_t Lazy = 0;
};

struct LinkCommand {
  /// With an absolute output, and no inputs yet.
  Link Record;
  std::string Directory;
  std::vector<Operand> Operands;
  uint32_t Groups = 0;
  Words Folders;       ///< The command's own -L.
  Words DriverFolders; ///< The driver's -L.
  Words RunFolders;    ///< -rpath-link and -rpath
  Words VersionScripts;
  Words DynamicLists;
  std::string Sysroot;
  std::string SOName;
  std::string Entry;
  /// The position of the -p that it came from.
  size_t Build = 0;

  /// Notes what could not be understood, unless something already is.
  void doubt(const llvm::Twine &Why) {
    if (Record.Problem.empty())
      Record.Problem = Why.str();
  }
};

} // namespace odrscan

#endif
