//===--- ParseCommand.h - How Clang is to parse a unit ----------*- C++ -*-===//
// A compile command, translated for Clang's front end and split in two. Units
// whose dialects are equal can share headers, whatever their -D and -I.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_PARSECOMMAND_H
#define ODRSCAN_ANALYZER_COMMANDS_PARSECOMMAND_H

#include "index/Unit.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace odrscan {

/// Tells the headers of the compiler and of its C and C++ libraries from all
/// others, which are the project's even in /usr/include.
struct ToolchainHeaders {
  /// Real paths of folders that hold nothing else.
  std::vector<std::string> Private;
  /// Real paths of folders in which the C library stands beside others.
  std::vector<std::string> Mixed;
  /// The build's compiler's own folder, which is searched last. May be empty.
  std::string LastResort;

  bool contains(llvm::StringRef RealPath) const;
};

/// The file system to parse with: the real one, less the headers of the last
/// resort that Clang has too. Clang's would pass on to them by #include_next.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
hideDuplicateHeaders(const ToolchainHeaders &Toolchain);

struct ParseCommand {
  /// The unit as it is stored. Only one whose state is Parsed can be parsed.
  Unit Record;
  std::string Directory; ///< A real path.
  std::string Source;    ///< Absolute, with its last name as it was written.
  /// Words for -cc1: the language, the target and all else that can change a
  /// parse or a symbol, and nothing that names this unit or its folder.
  std::vector<std::string> Dialect;
  /// Words for -cc1, in order: -D, -U, -include, -imacros and every folder to
  /// search, the toolchain's too. Folders are absolute.
  std::vector<std::string> Preprocessor;
  ToolchainHeaders Toolchain;
  bool NoImplicitTemplates = false; ///< GCC's flag, which Clang lacks.
  /// The command's words that Clang rejects, for verbose output.
  std::vector<std::string> Dropped;
};

} // namespace odrscan

#endif
