//===--- Journal.h - The parses of a scan that is under way -----*- C++ -*-===//
// A scan appends each finished parse to a file beside its database, and removes
// that file once the database is written. If it dies before, the next scan goes
// on from there. Each entry has a checksum, so a write that was cut short costs
// that entry alone, and none has to wait for the disk.
//
// The file is also the lock that lets one scan at a time use the database.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_JOURNAL_H
#define ODRSCAN_INDEX_JOURNAL_H

#include "index/StoredScan.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/raw_ostream.h"
#include <memory>

namespace odrscan {

class Journal {
public:
  /// If another scan has the database, calls \p Waiting and waits for its end.
  static llvm::Expected<std::unique_ptr<Journal>>
  open(llvm::StringRef Database, llvm::function_ref<void()> Waiting);
  ~Journal();

  /// Puts the parses of earlier scans that died before those of \p Stored,
  /// which has the database's, and the latest first.
  llvm::Error recover(StoredScan &Stored);

  llvm::Error add(const StoredParse &Parsed, RecordStore &Records);

  /// Call it once the database holds all that was added.
  void discard() { Discarded = true; }

private:
  Journal(std::string Path, int Descriptor);

  std::string Path;
  int Descriptor;
  llvm::raw_fd_ostream Out;
  /// The records that the journal holds.
  llvm::DenseSet<Hash> Written;
  bool Discarded = false;
};

} // namespace odrscan

#endif
