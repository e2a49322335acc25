//===--- HeaderFinder.h - Which files a header's name can mean --*- C++ -*-===//
// The answer covers every folder of the search path, not just the first that
// has the name. So it needs none of Clang's rules of order, and holds for
// #include_next too. Folders are listed once, which is far cheaper than trying
// each name in each.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_REUSE_HEADERFINDER_H
#define ODRSCAN_ANALYZER_REUSE_HEADERFINDER_H

#include "analyzer/commands/Host.h"
#include "analyzer/commands/ParseCommand.h"
#include "analyzer/reuse/InputFile.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringSet.h"

namespace odrscan {

struct SearchPath {
  /// Refers to the words of \p Command.
  explicit SearchPath(const ParseCommand &Command);

  std::vector<llvm::StringRef> Folders;
  Hash Key = 0;
};

/// Sees each folder as it was when it first looked.
class HeaderFinder {
public:
  explicit HeaderFinder(const Root &Top) : Top(Top) {}

  /// A hash of the files that \p Wanted can mean.
  Hash find(const HeaderLookup &Wanted, const SearchPath &Along);

  /// The stored form of the absolute path \p Path.
  std::string stored(llvm::StringRef Path) {
    return Top.relative(Paths.real("/", Path));
  }

private:
  /// A hash of the real path of that file, or 0 if there is none.
  Hash identify(llvm::StringRef Folder, llvm::StringRef Name);
  const llvm::StringSet<> &listing(llvm::StringRef Folder);

  const Root &Top;
  PathCache Paths;
  llvm::StringMap<llvm::StringSet<>> Listings;
  llvm::DenseMap<Hash, Hash> Answers;
};

} // namespace odrscan

#endif
