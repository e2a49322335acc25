//===--- Options.h - Which of a command's options count ---------*- C++ -*-===//
// Most options of a command only concern its messages and outputs. Those never
// reach Clang's driver, which therefore prints nothing, writes nothing and sees
// few distinct sets of options.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_OPTIONS_H
#define ODRSCAN_ANALYZER_COMMANDS_OPTIONS_H

#include "analyzer/commands/GccMode.h"

namespace odrscan {

struct CompileOptions {
  /// For Clang's driver, each the words of one option.
  std::vector<Words> Driver;
  /// For the build's compiler: those that choose its target and libraries.
  Words Selection;
  GccMode Gcc;
  Words Dropped;
  std::string Configuration;
  bool Optimized = false;
  bool NoImplicitTemplates = false;
};

/// Sorts \p Flags, which are from a command that runs in \p Directory.
CompileOptions sortOptions(llvm::ArrayRef<Flag> Flags,
                           llvm::StringRef Directory, PathCache &Paths);

/// Adds \p F to \p Selection if it chooses among a compiler's targets and
/// libraries, with any path in it made absolute.
void addSelection(const Flag &F, llvm::StringRef Directory, PathCache &Paths,
                  Words &Selection);

/// The configuration that CMake names by the macro \p Definition, or nothing.
llvm::StringRef configurationIn(llvm::StringRef Definition);

} // namespace odrscan

#endif
