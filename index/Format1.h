//===--- Format1.h - Read a database of the first format --------*- C++ -*-===//
// Each of its tables is a list of (id, name, record). The table "scan" has a
// row once a scan has finished, with a checksum of the others. It does not say
// which files a unit read, so it can be reported on but not reused.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_FORMAT1_H
#define ODRSCAN_INDEX_FORMAT1_H

#include "index/Snapshot.h"
#include "index/Sqlite.h"

namespace odrscan::format1 {

/// Returns whether the last scan finished. \p Index is whole only then.
llvm::Expected<bool> read(sqlite::Connection &DB, Snapshot &Index);

llvm::Error dropTables(sqlite::Connection &DB);

} // namespace odrscan::format1

#endif
