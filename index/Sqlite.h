//===--- Sqlite.h - SQLite's handles, with errors ---------------*- C++ -*-===//
// The little of SQLite that the database needs. Values are always bound, never
// spliced into a statement.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_SQLITE_H
#define ODRSCAN_INDEX_SQLITE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <cstdint>
#include <memory>
#include <string>
#include <system_error>

struct sqlite3;

namespace odrscan::sqlite {

/// The code of an error that lies in the file's content.
constexpr std::errc BadContent = std::errc::illegal_byte_sequence;

/// Says that the file's content is not as it was written.
llvm::Error damage(const llvm::Twine &Detail);

/// The bytes of each column.
using Row = llvm::ArrayRef<llvm::StringRef>;

/// Closing it rolls back a transaction that was not committed.
class Connection {
public:
  static llvm::Expected<Connection> open(llvm::StringRef Path, bool Create);

  llvm::Error execute(const std::string &Script);

  /// Runs \p Query with \p ID for ?1, and \p Blob for ?2 if it has that.
  llvm::Error run(const std::string &Query, uint64_t ID,
                  llvm::StringRef Blob = "");

  llvm::Error forEachRow(const std::string &Query,
                         llvm::function_ref<llvm::Error(Row)> Visit);

  /// The first column of the last row of \p Query, as text.
  llvm::Expected<std::string> value(const std::string &Query);

private:
  explicit Connection(sqlite3 *Opened);

  std::unique_ptr<sqlite3, int (*)(sqlite3 *)> Handle;
};

} // namespace odrscan::sqlite

#endif
