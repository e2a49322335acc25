//===--- Database.h - A scan in an SQLite file ------------------*- C++ -*-===//
// A scan reads the file at its start. Before it parses anything it marks the
// file as unfinished, so that if it dies the last result is not taken for its
// own. It writes at its end, in one transaction. No connection is open while
// parsers fork.
//
// A file that is damaged, of a later format or another program's is an error,
// and is left as it is.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_DATABASE_H
#define ODRSCAN_INDEX_DATABASE_H

#include "index/Snapshot.h"
#include "index/StoredScan.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"

namespace odrscan {

/// What the database \p Path has to offer a scan. It need not exist. Call this
/// before the two functions that write, which do not look for damage again.
llvm::Expected<StoredScan> loadStoredScan(llvm::StringRef Path);

/// Creates the database \p Path if need be, and marks its scan as unfinished.
llvm::Error beginScan(llvm::StringRef Path);

/// Makes \p Index, which was built from \p Stored, the content of the database.
/// \p ParseIDs is what Stored.putParses() gave after the last change to a
/// parse.
llvm::Error storeScan(llvm::StringRef Path, const Snapshot &Index,
                      StoredScan &Stored, llvm::ArrayRef<Hash> ParseIDs);

/// Reads the database \p Path, whose scan must have finished. \p Index may yet
/// lack the results of the parses, which are most of it.
llvm::Error loadFinishedScan(llvm::StringRef Path, Snapshot &Index,
                             StoredScan &Stored);

/// Adds those but for the evidence, and makes \p Index ready for queries.
llvm::Error loadResults(llvm::StringRef Path, Snapshot &Index,
                        StoredScan &Stored);

/// Then adds the evidence. Meanwhile, other threads may read the rest of
/// \p Index.
llvm::Error loadEvidence(llvm::StringRef Path, Snapshot &Index,
                         StoredScan &Stored);

} // namespace odrscan

#endif
