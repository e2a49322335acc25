#include "index/Manifest.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan {

llvm::Expected<ScanRow> readScanRow(sqlite::Connection &DB) {
  std::optional<ScanRow> Found;
  if (auto Failure = DB.forEachRow(
          "SELECT manifest, finished FROM scan", [&](sqlite::Row Columns) {
            Found = {idOf(Columns[0]), Columns[1] == "1"};
            return llvm::Error::success();
          }))
    return Failure;
  if (!Found || (Found->Finished && Found->Manifest == 0))
    return sqlite::damage("it names no manifest");
  return *Found;
}

llvm::Error writeScanRow(sqlite::Connection &DB, Hash Manifest) {
  return DB.run("UPDATE scan SET finished = 1, manifest = ?1", Manifest);
}

llvm::Error markUnfinished(sqlite::Connection &DB) {
  return DB.execute("UPDATE scan SET finished = 0");
}

// SQLite's integers have a sign.
Hash idOf(llvm::StringRef Text) {
  int64_t Value = 0;
  return llvm::to_integer(Text, Value) ? Value : 0;
}

llvm::Error forEachBlob(sqlite::Connection &DB, const std::string &Table,
                        llvm::function_ref<void(Hash, llvm::StringRef)> Visit) {
  return DB.forEachRow("SELECT id, bytes FROM " + Table,
                       [&](sqlite::Row Columns) -> llvm::Error {
                         const Hash ID = idOf(Columns[0]);
                         if (hashText(Columns[1]) != ID)
                           return sqlite::damage(
                               "a record does not match its checksum");
                         Visit(ID, Columns[1]);
                         return llvm::Error::success();
                       });
}

llvm::Error readParses(const Decoder &In, const Snapshot &Index,
                       StoredScan &Stored) {
  const size_t Count = Index.Units.size();
  if (!In.finished() || Stored.Packed.Parses.size() != Count ||
      llvm::any_of(Stored.Part.Units, [&](UnitID ID) { return ID >= Count; }))
    return llvm::createStringError("its manifest is damaged");
  for (const Hash ID : Stored.Packed.Parses)
    if (auto Failure = Stored.Records.get(ID, Stored.Parses.emplace_back()))
      return Failure;
  return llvm::Error::success();
}

} // namespace odrscan
