#include "index/Format2.h"
#include "index/Manifest.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan::format2 {
namespace {

llvm::Error readManifest(Hash ID, Snapshot &Index, StoredScan &Stored) {
  auto Bytes = Stored.Records.bytesOf(ID);
  if (!Bytes)
    return Bytes.takeError();
  Decoder In(*Bytes, /*Format=*/2);
  In.get(manifestOf(Index, Stored));
  // Only a shard's goes on.
  if (!In.finished())
    In.get(Stored.Part);
  if (auto Failure = readParses(In, Index, Stored))
    return Failure;
  for (const StoredParse &Each : Stored.Parses)
    for (const llvm::ArrayRef<Hash> Parts : Each.records())
      for (const Hash Part : Parts)
        if (auto Failure = Stored.Records.bytesOf(Part).takeError())
          return Failure;
  return llvm::Error::success();
}

} // namespace

llvm::Expected<bool> read(sqlite::Connection &DB, Snapshot &Index,
                          StoredScan &Stored) {
  auto Scan = readScanRow(DB);
  if (!Scan)
    return Scan.takeError();
  if (auto Failure =
          forEachBlob(DB, "records", [&](Hash, llvm::StringRef Bytes) {
            Stored.Records.add(Bytes);
          }))
    return Failure;
  if (Scan->Manifest != 0)
    if (auto Failure = readManifest(Scan->Manifest, Index, Stored))
      return sqlite::damage(llvm::toString(std::move(Failure)));
  return Scan->Finished;
}

llvm::Error dropTables(sqlite::Connection &DB) {
  return DB.execute("DROP TABLE records; DROP TABLE scan");
}

} // namespace odrscan::format2
