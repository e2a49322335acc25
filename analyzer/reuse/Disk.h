//===--- Disk.h - Whether a parse's inputs still hold -----------*- C++ -*-===//
// Content decides, never a timestamp or a size. Each file is read once, for all
// the units that depend on it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_REUSE_DISK_H
#define ODRSCAN_ANALYZER_REUSE_DISK_H

#include "analyzer/reuse/HeaderFinder.h"
#include "index/StoredScan.h"
#include "llvm/ADT/DenseSet.h"
#include <set>

namespace odrscan {

/// Sees each file as it was when it first looked.
class Disk {
public:
  /// It notes the files in whose text \p Marker stands.
  Disk(Root Top, RecordStore &Records, llvm::StringRef Marker)
      : Top(std::move(Top)), Records(Records), Marker(Marker),
        Headers(this->Top) {}
  Disk(const Disk &) = delete;
  Disk &operator=(const Disk &) = delete;

  /// Does what it can for \p Parses before their commands are known. It
  /// leaves any error to changeSince.
  void lookAhead(llvm::ArrayRef<StoredParse> Parses);

  /// "ring.h has changed", or empty if \p Command would read the same again.
  llvm::Expected<std::string> changeSince(const StoredParse &Parsed,
                                          const ParseCommand &Command);

  /// The stored paths of the files that changeSince has found to be unchanged,
  /// and that hold the marker.
  const std::set<std::string> &marked() const { return Marked; }

private:
  /// What can be told of an input without a search path.
  struct Input {
    std::string Change;
    std::string Marked; ///< Its path, if it holds the marker.
    /// The names to search for, each with the answer that it had.
    std::vector<std::pair<std::string, Hash>> Searches;
  };

  struct Content {
    Hash Text = 0; ///< 0 if it cannot be read.
    bool Marked = false;
  };

  /// The result holds until the next call.
  llvm::Expected<const Input &> inputOf(Hash ID);
  Input examine(InputFile File);
  Content contentOf(const std::string &Path);

  Root Top;
  RecordStore &Records;
  llvm::StringRef Marker;
  HeaderFinder Headers;
  llvm::StringMap<Content> Contents;
  llvm::DenseMap<Hash, Input> Examined;
  /// For each search path, the inputs that hold.
  llvm::DenseMap<Hash, llvm::DenseSet<Hash>> Unchanged;
  std::set<std::string> Marked;
  llvm::SmallVector<char, 0> Buffer;
};

} // namespace odrscan

#endif
