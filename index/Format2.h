//===--- Format2.h - Read a database of the second format -------*- C++ -*-===//
// The table "records" holds each record under its ID, as Codec.h encodes it.
// The one row of "scan" names the last scan's manifest, a record that holds the
// units and links and names each unit's parse, which names its own records.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_FORMAT2_H
#define ODRSCAN_INDEX_FORMAT2_H

#include "index/Snapshot.h"
#include "index/Sqlite.h"
#include "index/StoredScan.h"

namespace odrscan::format2 {

/// Fills \p Stored, and all of \p Index but what the parses recorded. Returns
/// whether the last scan to begin has finished.
llvm::Expected<bool> read(sqlite::Connection &DB, Snapshot &Index,
                          StoredScan &Stored);

llvm::Error dropTables(sqlite::Connection &DB);

} // namespace odrscan::format2

#endif
