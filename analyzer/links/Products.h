//===--- Products.h - The files that a build will have ----------*- C++ -*-===//
// Nothing has to be built, so a path means what it will mean once the build has
// run: an output, a copy or a symbolic link of one, or a file on the disk. An
// output that is on the disk already is still an output.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_LINKS_PRODUCTS_H
#define ODRSCAN_ANALYZER_LINKS_PRODUCTS_H

#include "analyzer/links/Recipe.h"

namespace odrscan {

struct Found {
  std::string Path; ///< Absolute.
  bool Made = false;
};

class Products {
public:
  /// \p Objects are the absolute outputs of the units.
  Products(const Recipe &Steps, llvm::StringSet<> Objects, PathCache &Paths);

  /// What \p Name stands for in \p Directory. Nothing if it will not exist.
  const std::optional<Found> &find(llvm::StringRef Directory,
                                   llvm::StringRef Name);

  /// The library with the file name \p Name that one build makes, other than
  /// \p Build. Null if there is none, or more than one.
  const LinkCommand *libraryOfAnotherBuild(llvm::StringRef Name,
                                           size_t Build) const;

private:
  std::optional<Found> follow(std::string Path);
  void addNames(const LinkCommand &Library);

  PathCache &Paths;
  llvm::StringSet<> Outputs;
  std::map<std::string, std::string> Origins;
  llvm::StringMap<std::vector<const LinkCommand *>> Libraries;
  llvm::StringMap<std::optional<Found>> Known;
};

} // namespace odrscan

#endif
