//===--- Recipe.h - What a build's commands make ----------------*- C++ -*-===//
// An archive is the sum of several commands, and a library reaches its users
// through copies and symbolic links. So the commands are followed in order, as
// a shell would run them, with nothing written.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_LINKS_RECIPE_H
#define ODRSCAN_ANALYZER_LINKS_RECIPE_H

#include "analyzer/links/DriverLink.h"
#include "llvm/ADT/StringSet.h"
#include <map>

namespace odrscan {

class Recipe {
public:
  explicit Recipe(PathCache &Paths) : Paths(Paths), Drivers(Paths) {}

  /// Counts the program of \p Compile as a driver, whatever its name.
  void addDriver(const Command &Compile) { Known.insert(Compile.program()); }

  /// Follows \p Run, which belongs to the build at position \p Build. Returns
  /// whether it was understood.
  bool follow(const Command &Run, size_t Build);

  /// Adds a link that stands for \p Run, unless its output is accounted for.
  void addUnknown(const Command &Run, size_t Build);

  /// Notes that the file at \p To has the content of the one at \p From.
  void addCopy(const std::string &From, const std::string &To) {
    Copies[To] = From;
  }

  /// By output. Paths here are absolute, as PathCache::named gives them.
  std::map<std::string, LinkCommand> Links;
  /// The origin of each copy and symbolic link.
  std::map<std::string, std::string> Copies;
  /// The links that compile too, each with one source and the link's output.
  std::vector<Command> Compiles;

private:
  bool followLink(const Command &Run, size_t Build);
  bool followArchiver(const Command &Run, size_t Build);
  bool followFileTool(llvm::StringRef Directory, llvm::StringRef Tool,
                      llvm::ArrayRef<std::string> Arguments);
  bool isDriver(llvm::StringRef Program) const;

  PathCache &Paths;
  DriverLinks Drivers;
  llvm::StringSet<> Known;
  /// ar begins these anew. Until then they stand, for the links that took them.
  llvm::StringSet<> Removed;
};

} // namespace odrscan

#endif
