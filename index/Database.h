//===--- Database.h - A snapshot in an SQLite file --------------*- C++ -*-===//
// A scan touches the file twice. It empties it at the start, so that a scan
// that dies leaves no result to be taken for its own, and fills it at the end
// in one transaction. No connection is open while parsers fork.
//
// Each table is a list of (id, name, record): a record as Codec.h encodes it,
// and its name for whoever looks inside. The table "scan" has a row once a scan
// has finished, with a checksum of the other tables, because SQLite does not
// notice damage inside a blob.
//
// A file that is damaged, of a later format or another program's is an error to
// each function here, and is left as it is.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_DATABASE_H
#define ODRSCAN_INDEX_DATABASE_H

#include "index/Snapshot.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace odrscan {

/// Creates or empties the database \p Path, and marks its scan as unfinished.
llvm::Error beginScan(llvm::StringRef Path);

/// Makes \p Index the content of the database \p Path.
llvm::Error storeSnapshot(llvm::StringRef Path, const Snapshot &Index);

/// The content of the database \p Path, ready for queries. Fails unless its
/// last scan finished.
llvm::Expected<Snapshot> loadSnapshot(llvm::StringRef Path);

} // namespace odrscan

#endif
