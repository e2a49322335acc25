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
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include <memory>
#include <optional>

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

  /// A hash of the files that \p Wanted can mean. Folders that lack the name do
  /// not count, so most answers are the same for all the targets of a build.
  Hash find(const HeaderLookup &Wanted, const SearchPath &Along) {
    return beside(Wanted) + (Wanted.Searched ? along(Wanted.Name, Along) : 0);
  }

  /// The two terms of that answer.
  Hash beside(const HeaderLookup &Wanted);
  Hash along(llvm::StringRef Name, const SearchPath &Along);

  /// The stored form of the absolute path \p Path.
  std::string stored(llvm::StringRef Path) {
    return Top.relative(Paths.real("/", Path));
  }

private:
  /// A file or folder, by one of its paths.
  struct Entry {
    llvm::sys::fs::file_type Type = llvm::sys::fs::file_type::directory_file;
    /// A hash of its real path, or 0 if it is no file.
    std::optional<Hash> Identity;
    std::unique_ptr<llvm::StringMap<Entry>> Listing;
  };
  using Folder = llvm::StringMapEntry<Entry>;

  /// What lies between the slashes of a name, with its hash in a listing.
  using Part = std::pair<llvm::StringRef, uint32_t>;

  struct Search {
    /// Each with the hash of its stored path.
    std::vector<std::pair<Folder *, Hash>> Folders;
    llvm::DenseMap<Hash, Hash> Answers;
  };

  static llvm::SmallVector<Part> partsOf(llvm::StringRef Name);
  Folder &folder(llvm::StringRef Path) {
    return *Folders.try_emplace(Path).first;
  }
  Hash identify(Folder &Start, llvm::ArrayRef<Part> Name);
  Hash identityOf(llvm::StringRef Path, llvm::sys::fs::file_type Type);
  static std::unique_ptr<llvm::StringMap<Entry>> list(llvm::StringRef Path);

  const Root &Top;
  PathCache Paths;
  llvm::StringMap<Entry> Folders;
  llvm::DenseMap<Hash, Search> Searches; ///< By the key of the search path.
};

} // namespace odrscan

#endif
