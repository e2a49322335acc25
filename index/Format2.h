//===--- Format2.h - Read and write the current format ----------*- C++ -*-===//
// The table "records" holds each record under its ID, as Codec.h encodes it.
// The one row of "scan" names the last scan's manifest, a record that holds the
// units and links and names each unit's parse, which names its own records. A
// write adds the records that are new and deletes those that nothing names, so
// it costs what has changed, and the file does not grow with use.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_FORMAT2_H
#define ODRSCAN_INDEX_FORMAT2_H

#include "index/Snapshot.h"
#include "index/Sqlite.h"
#include "index/StoredScan.h"

namespace odrscan::format2 {

llvm::Error createTables(sqlite::Connection &DB);

/// Fills \p Stored, and all of \p Index but what the parses recorded. Returns
/// whether the last scan to begin has finished.
llvm::Expected<bool> read(sqlite::Connection &DB, Snapshot &Index,
                          StoredScan &Stored);

llvm::Error markUnfinished(sqlite::Connection &DB);

/// Changes nothing if the database holds this scan already.
llvm::Error write(sqlite::Connection &DB, const Snapshot &Index,
                  StoredScan &Stored);

} // namespace odrscan::format2

#endif
