#include "index/Sqlite.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/Support/FileSystem.h"
#include <sqlite3.h>

namespace odrscan::sqlite {
namespace {

constexpr int BusyMilliseconds = 60'000;

llvm::Error lastError(sqlite3 *Handle) {
  const int Code = sqlite3_errcode(Handle);
  if (Code == SQLITE_CANTOPEN && sqlite3_system_errno(Handle) != 0)
    return llvm::errorCodeToError(
        {sqlite3_system_errno(Handle), std::generic_category()});
  // The statements are fixed, so a plain error means that a table is amiss.
  const bool Bad =
      Code == SQLITE_CORRUPT || Code == SQLITE_NOTADB || Code == SQLITE_ERROR;
  return llvm::createStringError(
      std::make_error_code(Bad ? BadContent : std::errc::io_error),
      llvm::Twine(sqlite3_errmsg(Handle)));
}

using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt *)>;

/// Null if it fails.
Statement prepare(sqlite3 *Handle, const std::string &Query) {
  sqlite3_stmt *Raw = nullptr;
  sqlite3_prepare_v2(Handle, Query.c_str(), -1, &Raw, nullptr);
  return {Raw, sqlite3_finalize};
}

} // namespace

llvm::Error damage(const llvm::Twine &Detail) {
  return llvm::createStringError(std::make_error_code(BadContent), Detail);
}

Connection::Connection(sqlite3 *Opened) : Handle(Opened, sqlite3_close) {}

llvm::Expected<Connection> Connection::open(llvm::StringRef Path, bool Create) {
  // SQLite has meanings of its own for ":memory:" and for "file:...".
  llvm::SmallString<128> Absolute(Path);
  if (const std::error_code Failure = llvm::sys::fs::make_absolute(Absolute))
    return llvm::errorCodeToError(Failure);
  // A reader asks to write as well, to undo what a killed writer left half
  // done. SQLite settles for reading where the file is protected.
  sqlite3 *Raw = nullptr;
  const int Status = sqlite3_open_v2(
      Absolute.c_str(), &Raw,
      SQLITE_OPEN_READWRITE | (Create ? SQLITE_OPEN_CREATE : 0), nullptr);
  Connection Opened(Raw);
  if (Status != SQLITE_OK)
    return lastError(Raw);
  sqlite3_busy_timeout(Raw, BusyMilliseconds);
  return Opened;
}

llvm::Error Connection::execute(const std::string &Script) {
  if (sqlite3_exec(Handle.get(), Script.c_str(), nullptr, nullptr, nullptr) !=
      SQLITE_OK)
    return lastError(Handle.get());
  return llvm::Error::success();
}

llvm::Error Connection::run(const std::string &Query, uint64_t ID,
                            llvm::StringRef Blob) {
  const Statement Prepared = prepare(Handle.get(), Query);
  sqlite3_stmt *Raw = Prepared.get();
  if (Raw == nullptr ||
      sqlite3_bind_int64(Raw, 1, static_cast<int64_t>(ID)) != SQLITE_OK ||
      (sqlite3_bind_parameter_count(Raw) > 1 &&
       sqlite3_bind_blob64(Raw, 2, Blob.begin(), Blob.size(), SQLITE_STATIC) !=
           SQLITE_OK) ||
      sqlite3_step(Raw) != SQLITE_DONE)
    return lastError(Handle.get());
  return llvm::Error::success();
}

llvm::Error Connection::forEachRow(const std::string &Query,
                                   llvm::function_ref<llvm::Error(Row)> Visit) {
  const Statement Prepared = prepare(Handle.get(), Query);
  sqlite3_stmt *Raw = Prepared.get();
  if (Raw == nullptr)
    return lastError(Handle.get());
  int Status = sqlite3_step(Raw);
  for (; Status == SQLITE_ROW; Status = sqlite3_step(Raw)) {
    llvm::SmallVector<llvm::StringRef> Columns;
    for (int At = 0; At < sqlite3_column_count(Raw); ++At) {
      const auto *Bytes =
          static_cast<const char *>(sqlite3_column_blob(Raw, At));
      Columns.emplace_back(Bytes, sqlite3_column_bytes(Raw, At));
    }
    if (auto Failure = Visit(Columns))
      return Failure;
  }
  return Status == SQLITE_DONE ? llvm::Error::success()
                               : lastError(Handle.get());
}

llvm::Expected<std::string> Connection::value(const std::string &Query) {
  std::string Value;
  if (auto Failure = forEachRow(Query, [&](Row Columns) {
        Value = Columns.front();
        return llvm::Error::success();
      }))
    return Failure;
  return Value;
}

} // namespace odrscan::sqlite
