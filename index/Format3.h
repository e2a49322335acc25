//===--- Format3.h - Read and write the current format ----------*- C++ -*-===//
// The table "packs" holds each pack under the hash of its bytes, so all of the
// file is checked for damage without opening any. The manifest is a pack of one
// record. It holds what a report needs, and names the other packs in the order
// in which a scan needs them: parses, their inputs, and their results.
//
// A scan whose parses are the stored ones replaces the manifest alone. Any
// other packs all anew, so the file does not grow with use.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_FORMAT3_H
#define ODRSCAN_INDEX_FORMAT3_H

#include "index/Snapshot.h"
#include "index/Sqlite.h"
#include "index/StoredScan.h"

namespace odrscan::format3 {

llvm::Error createTables(sqlite::Connection &DB);

/// Fills \p Stored, and all of \p Index but what the parses recorded. Returns
/// whether the last scan to begin has finished.
llvm::Expected<bool> read(sqlite::Connection &DB, Snapshot &Index,
                          StoredScan &Stored);

/// Changes nothing if the database holds this scan already.
llvm::Error write(sqlite::Connection &DB, const Snapshot &Index,
                  StoredScan &Stored, llvm::ArrayRef<Hash> ParseIDs);

} // namespace odrscan::format3

#endif
