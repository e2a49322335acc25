#include "index/Format3.h"
#include "index/Manifest.h"
#include "index/Pack.h"
#include "index/Parallel.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan::format3 {
namespace {

using sqlite::Connection;

/// Before compression. Larger packs hardly shrink further.
constexpr size_t PackSize = 8 << 20;

/// \p Unused is written as 0. Release 0.3.0 kept a key of the parses there.
auto wholeManifestOf(auto &Index, auto &Stored, auto &Unused) {
  return std::tuple_cat(manifestOf(Index, Stored),
                        std::tie(Stored.Part, Unused, Stored.Packed.Packs,
                                 Stored.Basis, Stored.Judgment));
}

llvm::Error readManifest(Hash ID, llvm::DenseMap<Hash, std::string> Packs,
                         Snapshot &Index, StoredScan &Stored) {
  if (!Packs.contains(ID))
    return llvm::createStringError("its manifest is missing");
  Arena Storage;
  auto Records = unpack(Packs[ID], Storage);
  if (!Records)
    return Records.takeError();
  Decoder In(Records->empty() ? "" : Records->front(), /*Format=*/3);
  Hash Unused = 0;
  In.get(wholeManifestOf(Index, Stored, Unused));
  for (const Hash Pack : Stored.Packed.Packs) {
    if (!Packs.contains(Pack))
      return llvm::createStringError("a record is missing");
    Stored.Records.addPack(std::move(Packs[Pack]));
  }
  return readParses(In, Index, Stored);
}

class Writer {
public:
  Writer(Connection &DB, StoredScan &Stored) : DB(DB), Stored(Stored) {}

  llvm::Error write(const Snapshot &Index, llvm::ArrayRef<Hash> ParseIDs) {
    if (auto Failure =
            DB.forEachRow("SELECT id FROM packs", [&](sqlite::Row Columns) {
              Present.insert(idOf(Columns[0]));
              return llvm::Error::success();
            }))
      return Failure;
    if (!holdsAlready(ParseIDs))
      if (auto Failure = packParses(ParseIDs))
        return Failure;
    const Hash Unused = 0;
    const std::string Bytes = encode(wholeManifestOf(Index, Stored, Unused));
    Hash Manifest = 0;
    if (auto Failure = insert(pack({Bytes})).moveInto(Manifest))
      return Failure;
    auto Last = readScanRow(DB);
    if (!Last || (Last->Finished && Last->Manifest == Manifest))
      return Last.takeError();
    if (auto Failure = deleteSpare(Manifest))
      return Failure;
    return writeScanRow(DB, Manifest);
  }

private:
  /// The file may have been replaced since it was read.
  bool holdsAlready(llvm::ArrayRef<Hash> ParseIDs) const {
    const auto &[Parses, Packs] = Stored.Packed;
    return !Packs.empty() && ParseIDs.equals(Parses) &&
           llvm::all_of(Packs,
                        [this](Hash ID) { return Present.contains(ID); });
  }

  llvm::Error packParses(llvm::ArrayRef<Hash> ParseIDs) {
    Stored.Packed = {.Parses = ParseIDs};
    llvm::DenseSet<Hash> Seen;
    std::vector<Hash> Inputs;
    std::vector<Hash> Results;
    const auto Add = [&Seen](llvm::ArrayRef<Hash> IDs, std::vector<Hash> &To) {
      llvm::copy_if(IDs, std::back_inserter(To),
                    [&Seen](Hash ID) { return Seen.insert(ID).second; });
    };
    std::vector<Hash> Parses;
    Add(ParseIDs, Parses);
    for (const StoredParse &Each : Stored.Parses) {
      const auto Lists = Each.records();
      Add(Lists.front(), Inputs);
      for (const llvm::ArrayRef<Hash> IDs : llvm::drop_begin(Lists))
        Add(IDs, Results);
    }
    for (const std::vector<Hash> *IDs : {&Parses, &Inputs, &Results})
      if (auto Failure = packRecords(*IDs))
        return Failure;
    return llvm::Error::success();
  }

  llvm::Error packRecords(llvm::ArrayRef<Hash> IDs) {
    std::vector<std::vector<llvm::StringRef>> Groups;
    size_t Size = PackSize;
    for (const Hash ID : IDs) {
      auto Bytes = Stored.Records.bytesOf(ID);
      if (!Bytes)
        return Bytes.takeError();
      if (Size >= PackSize) {
        Groups.emplace_back();
        Size = 0;
      }
      Groups.back().push_back(*Bytes);
      Size += Bytes->size();
    }
    std::vector<std::string> Packs(Groups.size());
    llvm::cantFail(inParallel(Groups.size(), [&](size_t At) {
      Packs[At] = pack(Groups[At]);
      return llvm::Error::success();
    }));
    for (const std::string &Bytes : Packs)
      if (auto Failure =
              insert(Bytes).moveInto(Stored.Packed.Packs.emplace_back()))
        return Failure;
    return llvm::Error::success();
  }

  llvm::Expected<Hash> insert(llvm::StringRef Pack) {
    const Hash ID = hashText(Pack);
    if (Present.insert(ID).second)
      if (auto Failure = DB.run("INSERT INTO packs VALUES (?1, ?2)", ID, Pack))
        return Failure;
    return ID;
  }

  llvm::Error deleteSpare(Hash Manifest) {
    Present.erase(Manifest);
    for (const Hash ID : Stored.Packed.Packs)
      Present.erase(ID);
    for (const Hash ID : Present)
      if (auto Failure = DB.run("DELETE FROM packs WHERE id = ?1", ID))
        return Failure;
    return llvm::Error::success();
  }

  Connection &DB;
  StoredScan &Stored;
  llvm::DenseSet<Hash> Present; ///< The packs in the database.
};

} // namespace

llvm::Error createTables(Connection &DB) {
  return DB.execute(
      "CREATE TABLE packs (id INTEGER PRIMARY KEY, bytes BLOB NOT NULL);"
      "CREATE TABLE scan (manifest INTEGER NOT NULL, finished INTEGER NOT "
      "NULL);"
      "INSERT INTO scan VALUES (0, 0)");
}

llvm::Expected<bool> read(Connection &DB, Snapshot &Index, StoredScan &Stored) {
  auto Scan = readScanRow(DB);
  if (!Scan)
    return Scan.takeError();
  llvm::DenseMap<Hash, std::string> Packs;
  if (auto Failure =
          forEachBlob(DB, "packs", [&](Hash ID, llvm::StringRef Bytes) {
            Packs[ID] = Bytes;
          }))
    return Failure;
  if (Scan->Manifest != 0)
    if (auto Failure =
            readManifest(Scan->Manifest, std::move(Packs), Index, Stored))
      return sqlite::damage(llvm::toString(std::move(Failure)));
  return Scan->Finished;
}

llvm::Error write(Connection &DB, const Snapshot &Index, StoredScan &Stored,
                  llvm::ArrayRef<Hash> ParseIDs) {
  return Writer(DB, Stored).write(Index, ParseIDs);
}

} // namespace odrscan::format3
