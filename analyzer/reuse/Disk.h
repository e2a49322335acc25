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
#include <unordered_map>

namespace odrscan {

/// Sees each file as it was when it first looked.
class Disk {
public:
  /// It notes the files in whose text \p Marker stands.
  Disk(const Root &Top, RecordStore &Records, llvm::StringRef Marker)
      : Top(Top), Records(Records), Marker(Marker), Headers(Top) {}

  /// "ring.h has changed", or empty if \p Command would read the same again.
  llvm::Expected<std::string> changeSince(const StoredParse &Parsed,
                                          const ParseCommand &Command);

  /// The stored paths of the files that it has read and that hold the marker.
  const std::set<std::string> &marked() const { return Marked; }

private:
  std::string changeIn(const InputFile &File, const SearchPath &Along);
  /// 0 if it cannot be read.
  Hash contentOf(const std::string &Path);

  const Root &Top;
  RecordStore &Records;
  llvm::StringRef Marker;
  HeaderFinder Headers;
  llvm::StringMap<Hash> Contents;
  std::unordered_map<Hash, InputFile> Decoded;
  /// For each search path, the inputs that hold.
  llvm::DenseMap<Hash, llvm::DenseSet<Hash>> Unchanged;
  std::set<std::string> Marked;
};

} // namespace odrscan

#endif
