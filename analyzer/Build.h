//===--- Build.h - Read a build's commands ----------------------*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_BUILD_H
#define ODRSCAN_ANALYZER_BUILD_H

#include "analyzer/commands/ParseCommand.h"
#include "index/Link.h"
#include "index/Root.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <memory>
#include <string>
#include <vector>

namespace odrscan {

class PathCache;
class Product;

struct Build {
  Root Top;
  std::vector<ParseCommand> Commands; ///< In the order of UnitID.
  Linking Links;
  std::string SettingsText; ///< As it was read from the root, if it was there.
};

/// The file of commands that \p Path stands for: itself, or the one in that
/// folder. An empty path stands for "." and then "build".
llvm::Expected<std::string> findCommandsFile(llvm::StringRef Path);

/// Reads the compile and link commands of several files as one product. The
/// root is known half way, so that other work can start. Both steps fail on
/// unusable input, which includes a build with no unit to parse. One bad
/// command only fails its unit.
class BuildReader {
public:
  explicit BuildReader(llvm::ArrayRef<std::string> CommandsFiles);
  ~BuildReader();

  /// Sets the root of \p Into. An empty \p RootDirectory means the git top
  /// level, or else the common folder of the sources.
  llvm::Error readCommands(llvm::StringRef RootDirectory, Build &Into);

  /// Fills in the rest.
  llvm::Error translate(Build &Into);

private:
  llvm::ArrayRef<std::string> CommandsFiles;
  std::unique_ptr<PathCache> Paths;
  std::unique_ptr<Product> All;
};

} // namespace odrscan

#endif
