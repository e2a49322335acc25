//===--- Manifest.h - What formats 2 and 3 have in common -------*- C++ -*-===//
// Each keeps blobs under their hashes in a table of (id, bytes). The one row of
// the table "scan" names the manifest, from which all else is reached, and says
// whether the last scan to begin has finished.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_MANIFEST_H
#define ODRSCAN_INDEX_MANIFEST_H

#include "index/Snapshot.h"
#include "index/Sqlite.h"
#include "index/StoredScan.h"

namespace odrscan {

/// The fields that a manifest begins with.
auto manifestOf(auto &Index, auto &Stored) {
  return std::tie(Index.MadeBy, Index.Units, Index.Links, Index.Sources,
                  Index.Generate, Stored.Parser, Stored.Aliases,
                  Stored.Packed.Parses);
}

struct ScanRow {
  Hash Manifest = 0; ///< 0 until a scan has finished.
  bool Finished = false;
};

llvm::Expected<ScanRow> readScanRow(sqlite::Connection &DB);
llvm::Error writeScanRow(sqlite::Connection &DB, Hash Manifest);
llvm::Error markUnfinished(sqlite::Connection &DB);

/// The ID that SQLite gives as \p Text.
Hash idOf(llvm::StringRef Text);

/// Calls \p Visit with each blob of \p Table. Fails if one is damaged.
llvm::Error forEachBlob(sqlite::Connection &DB, const std::string &Table,
                        llvm::function_ref<void(Hash, llvm::StringRef)> Visit);

/// Fills in the parses that the manifest names, once \p In has read that.
llvm::Error readParses(const Decoder &In, const Snapshot &Index,
                       StoredScan &Stored);

} // namespace odrscan

#endif
