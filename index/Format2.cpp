#include "index/Format2.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan::format2 {
namespace {

using sqlite::Connection;

/// The fields of a manifest. A shard's goes on with StoredScan::Part.
auto manifestOf(auto &Index, auto &Stored, auto &Parses) {
  return std::tie(Index.MadeBy, Index.Units, Index.Links, Index.Sources,
                  Index.Generate, Stored.Parser, Stored.Aliases, Parses);
}

/// SQLite's integers have a sign.
std::string textOf(Hash ID) { return llvm::itostr(static_cast<int64_t>(ID)); }

Hash idOf(llvm::StringRef Text) {
  int64_t Value = 0;
  return llvm::to_integer(Text, Value) ? Value : 0;
}

llvm::Error readRecords(Connection &DB, RecordStore &Into) {
  auto Query = DB.prepare("SELECT id, bytes FROM records");
  if (!Query)
    return Query.takeError();
  return Query->forEachRow(
      [&](llvm::ArrayRef<llvm::StringRef> Row) -> llvm::Error {
        if (Into.add(Row[1].str()) != idOf(Row[0]))
          return sqlite::damage("a record does not match its checksum");
        return llvm::Error::success();
      });
}

llvm::Error unpack(Hash Manifest, Snapshot &Index, StoredScan &Stored) {
  auto Bytes = Stored.Records.bytesOf(Manifest);
  if (!Bytes)
    return Bytes.takeError();
  std::vector<Hash> Parses;
  Decoder In(*Bytes, CurrentFormat);
  In.get(manifestOf(Index, Stored, Parses));
  if (!In.finished())
    In.get(Stored.Part);
  if (!In.finished() || Parses.size() != Index.Units.size() ||
      llvm::any_of(Stored.Part.Units,
                   [&](UnitID ID) { return ID >= Parses.size(); }))
    return llvm::createStringError("its manifest is damaged");
  for (const Hash ID : Parses) {
    if (auto Failure = Stored.Records.get(ID, Stored.Parses.emplace_back()))
      return Failure;
    for (const Hash Part : Stored.Parses.back().parts())
      if (auto Failure = Stored.Records.bytesOf(Part).takeError())
        return Failure;
  }
  return llvm::Error::success();
}

/// Leaves exactly the records \p Wanted in the database.
llvm::Error keepRecords(Connection &DB, llvm::DenseSet<Hash> Wanted,
                        const RecordStore &From) {
  std::vector<Hash> Spare;
  if (auto Failure =
          DB.forEachValue("SELECT id FROM records", [&](llvm::StringRef Text) {
            if (!Wanted.erase(idOf(Text)))
              Spare.push_back(idOf(Text));
            return llvm::Error::success();
          }))
    return Failure;
  auto Delete = DB.prepare("DELETE FROM records WHERE id = ?1");
  if (!Delete)
    return Delete.takeError();
  for (const Hash ID : Spare)
    if (auto Failure = Delete->run(ID))
      return Failure;

  auto Insert = DB.prepare("INSERT INTO records VALUES (?1, ?2)");
  if (!Insert)
    return Insert.takeError();
  // In the table's own order, each page is filled before the next.
  std::vector<int64_t> New(Wanted.begin(), Wanted.end());
  llvm::sort(New);
  for (const Hash ID : New)
    if (auto Failure = Insert->run(ID, llvm::cantFail(From.bytesOf(ID))))
      return Failure;
  return llvm::Error::success();
}

} // namespace

llvm::Error createTables(Connection &DB) {
  return DB.execute(
      "CREATE TABLE records (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL);"
      "CREATE TABLE scan (manifest INTEGER NOT NULL, finished INTEGER NOT "
      "NULL);"
      "INSERT INTO scan VALUES (0, 0)");
}

llvm::Expected<bool> read(Connection &DB, Snapshot &Index, StoredScan &Stored) {
  std::string Manifest;
  if (auto Failure = DB.value("SELECT manifest FROM scan").moveInto(Manifest))
    return Failure;
  if (auto Failure = readRecords(DB, Stored.Records))
    return Failure;
  if (Manifest == "0")
    return false;
  if (auto Failure = unpack(idOf(Manifest), Index, Stored))
    return sqlite::damage(llvm::toString(std::move(Failure)));
  auto Finished = DB.value("SELECT finished FROM scan");
  if (!Finished)
    return Finished.takeError();
  return *Finished == "1";
}

llvm::Error markUnfinished(Connection &DB) {
  return DB.execute("UPDATE scan SET finished = 0");
}

llvm::Error write(Connection &DB, const Snapshot &Index, StoredScan &Stored) {
  std::vector<Hash> Parses;
  Parses.reserve(Stored.Parses.size());
  for (const StoredParse &Each : Stored.Parses)
    Parses.push_back(Stored.Records.put(Each));
  const Hash Manifest =
      Stored.Records.add(encode(manifestOf(Index, Stored, Parses)) +
                         (Stored.Part.Count == 0 ? "" : encode(Stored.Part)));
  auto Last = DB.value("SELECT manifest FROM scan WHERE finished");
  if (!Last || *Last == textOf(Manifest))
    return Last.takeError();

  llvm::DenseSet<Hash> Wanted(Parses.begin(), Parses.end());
  Wanted.insert(Manifest);
  for (const StoredParse &Each : Stored.Parses)
    Wanted.insert_range(Each.parts());
  if (auto Failure = keepRecords(DB, std::move(Wanted), Stored.Records))
    return Failure;
  return DB.execute("UPDATE scan SET finished = 1, manifest = " +
                    textOf(Manifest));
}

} // namespace odrscan::format2
