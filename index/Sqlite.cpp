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

} // namespace

Statement::Statement(sqlite3_stmt *Prepared)
    : Handle(Prepared, sqlite3_finalize) {}

llvm::Error damage(const llvm::Twine &Detail) {
  return llvm::createStringError(std::make_error_code(BadContent), Detail);
}

llvm::Error Statement::run(uint64_t ID, llvm::StringRef Blob) {
  sqlite3_stmt *Raw = Handle.get();
  if (sqlite3_bind_int64(Raw, 1, static_cast<int64_t>(ID)) != SQLITE_OK ||
      (sqlite3_bind_parameter_count(Raw) > 1 &&
       sqlite3_bind_blob64(Raw, 2, Blob.begin(), Blob.size(), SQLITE_STATIC) !=
           SQLITE_OK) ||
      sqlite3_step(Raw) != SQLITE_DONE || sqlite3_reset(Raw) != SQLITE_OK)
    return lastError(sqlite3_db_handle(Raw));
  return llvm::Error::success();
}

llvm::Error Statement::forEachRow(
    llvm::function_ref<llvm::Error(llvm::ArrayRef<llvm::StringRef>)> Visit) {
  sqlite3_stmt *Raw = Handle.get();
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
                               : lastError(sqlite3_db_handle(Raw));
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

llvm::Expected<Statement> Connection::prepare(const std::string &Query) {
  sqlite3_stmt *Raw = nullptr;
  if (sqlite3_prepare_v2(Handle.get(), Query.c_str(), -1, &Raw, nullptr) !=
      SQLITE_OK)
    return lastError(Handle.get());
  return Statement(Raw);
}

llvm::Error Connection::forEachValue(
    const std::string &Query,
    llvm::function_ref<llvm::Error(llvm::StringRef)> Visit) {
  auto Prepared = prepare(Query);
  if (!Prepared)
    return Prepared.takeError();
  return Prepared->forEachRow([&](llvm::ArrayRef<llvm::StringRef> Columns) {
    return Visit(Columns.front());
  });
}

llvm::Expected<std::string> Connection::value(const std::string &Query) {
  std::string Value;
  if (auto Failure = forEachValue(Query, [&](llvm::StringRef Bytes) {
        Value = Bytes;
        return llvm::Error::success();
      }))
    return Failure;
  return Value;
}

} // namespace odrscan::sqlite
