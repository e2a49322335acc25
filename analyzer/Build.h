//===--- Build.h - Read a build's commands ----------------------*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_BUILD_H
#define ODRSCAN_ANALYZER_BUILD_H

#include "analyzer/commands/ParseCommand.h"
#include "index/Link.h"
#include "index/Root.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace odrscan {

struct Build {
  Root Top;
  std::vector<ParseCommand> Commands; ///< In the order of UnitID.
  Linking Links;
  std::string SettingsText; ///< As it was read from the root, if it was there.
};

/// The file of commands that \p Path stands for: itself, or the one in that
/// folder. An empty path stands for "." and then "build".
llvm::Expected<std::string> findCommandsFile(llvm::StringRef Path);

/// Reads the compile and link commands of \p CommandsFiles as one product. An
/// empty \p RootDirectory means the git top level, or else the common folder of
/// the sources. Fails on unusable input, which includes a build with no unit to
/// parse. One bad command only fails its unit.
llvm::Expected<Build> readBuild(llvm::ArrayRef<std::string> CommandsFiles,
                                llvm::StringRef RootDirectory);

} // namespace odrscan

#endif
