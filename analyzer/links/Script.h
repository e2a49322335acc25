//===--- Script.h - Linker scripts and version scripts ----------*- C++ -*-===//
// Of a linker script, only what bears on symbols is read: the files that it
// names, and the symbols that it defines, needs or exports.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_LINKS_SCRIPT_H
#define ODRSCAN_ANALYZER_LINKS_SCRIPT_H

#include "analyzer/commands/Host.h"
#include "index/Link.h"

namespace odrscan {

struct ScriptInput {
  std::string Name; ///< "libc.so.6", "-lgcc"
  bool AsNeeded = false;
  /// Inputs of one GROUP share a number. 0 outside a group.
  uint32_t Group = 0;
};

struct Script {
  std::vector<ScriptInput> Inputs; ///< Included scripts too.
  uint32_t Groups = 0;
  Words Folders;
  Words Required;
  Words Provided;
  std::string Entry;
  bool DropsCode = false;
  std::vector<ExportPattern> Versions;
};

/// Fails if \p Text is no linker script.
llvm::Expected<Script> parseLinkerScript(llvm::StringRef Text);

/// Reads a version script or a dynamic list.
llvm::Expected<std::vector<ExportPattern>>
parseVersionScript(llvm::StringRef Text);

} // namespace odrscan

#endif
