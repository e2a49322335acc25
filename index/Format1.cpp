#include "index/Format1.h"
#include "index/Codec.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan::format1 {
namespace {

/// Calls \p Visit with each table's name and its records in \p Index, until one
/// call fails.
llvm::Error forEachTable(Snapshot &Index, auto Visit) {
  if (auto Failure = Visit("units", Index.Units))
    return Failure;
  if (auto Failure = Visit("contents", Index.Contents))
    return Failure;
  if (auto Failure = Visit("readings", Index.Readings))
    return Failure;
  if (auto Failure = Visit("links", Index.Links.Links))
    return Failure;
  if (auto Failure = Visit("prebuilts", Index.Links.Prebuilts))
    return Failure;
  if (auto Failure = Visit("plugins", Index.Links.Plugins))
    return Failure;
  return Visit("evidence", Index.Evidences);
}

} // namespace

llvm::Expected<bool> read(sqlite::Connection &DB, Snapshot &Index) {
  Hash Sum = 0;
  const auto ReadTable = [&]<typename T>(const std::string &Table,
                                         std::vector<T> &Records) {
    Sum = combine(Sum, hashText(Table));
    return DB.forEachRow(
        "SELECT record FROM " + Table + " ORDER BY id",
        [&](sqlite::Row Columns) -> llvm::Error {
          const llvm::StringRef Bytes = Columns.front();
          Sum = combine(Sum, hashText(Bytes));
          if (auto Failure = decode<T>(Bytes, /*Format=*/1)
                                 .moveInto(Records.emplace_back()))
            return sqlite::damage(llvm::toString(std::move(Failure)));
          return llvm::Error::success();
        });
  };
  if (auto Failure = forEachTable(Index, ReadTable))
    return Failure;
  std::string Stored;
  if (auto Failure = DB.value("SELECT checksum FROM scan").moveInto(Stored))
    return Failure;
  if (!Stored.empty() && Stored != llvm::utohexstr(Sum))
    return sqlite::damage("its records do not match their checksum");
  Index.buildIndex();
  return !Stored.empty();
}

llvm::Error dropTables(sqlite::Connection &DB) {
  Snapshot None;
  if (auto Failure = forEachTable(None, [&](const std::string &Table, auto &) {
        return DB.execute("DROP TABLE " + Table);
      }))
    return Failure;
  return DB.execute("DROP TABLE scan");
}

} // namespace odrscan::format1
