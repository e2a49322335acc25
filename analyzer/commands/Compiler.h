//===--- Compiler.h - What a build's compiler assumes -----------*- C++ -*-===//
// A command leaves its target, its standard and its library's headers to the
// compiler that it names. Clang must parse with that compiler's choices, so the
// compiler is asked, by preprocessing an empty file.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_COMPILER_H
#define ODRSCAN_ANALYZER_COMMANDS_COMPILER_H

#include "analyzer/commands/Host.h"
#include "analyzer/commands/ParseCommand.h"

namespace odrscan {

struct Compiler {
  /// Words for Clang's driver that stand for its target and its defaults.
  Words Defaults;
  /// Words for -cc1: the folders that it searches after the command's own.
  Words Search;
  ToolchainHeaders Headers;
  /// If set, it was cut off, and to guess its choices could change a result.
  std::string Problem;
  bool IsClang = false; ///< By its own answer.
};

/// Asks the compiler that \p Name means in \p Directory. \p Selection is the
/// command's words that choose among its targets and libraries. If it is absent
/// or does not understand, the choices are Clang's own.
Compiler askCompiler(llvm::StringRef Directory, llvm::StringRef Name,
                     Language Lang, llvm::ArrayRef<std::string> Selection);

/// Whether \p Folder holds headers of libstdc++ or libc++.
bool isCXXLibraryFolder(llvm::StringRef Folder);

} // namespace odrscan

#endif
