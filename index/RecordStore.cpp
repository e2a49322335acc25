#include "index/RecordStore.h"
#include "index/Pack.h"
#include "index/Parallel.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {

Hash RecordStore::add(llvm::StringRef Bytes) {
  const auto [Entry, IsNew] = Known.try_emplace(hashText(Bytes));
  if (IsNew)
    Entry->second = Bytes.copy(Storage);
  return Entry->first;
}

void RecordStore::absorb(RecordStore Other) {
  Known.insert_range(Other.Known);
  llvm::move(Other.Closed, std::back_inserter(Closed));
  llvm::move(Other.Absorbed, std::back_inserter(Absorbed));
  Absorbed.push_back(std::move(Other.Storage));
}

llvm::Expected<llvm::StringRef> RecordStore::bytesOf(Hash ID) {
  for (;; Closed.pop_front()) {
    if (const auto Found = Known.find(ID); Found != Known.end())
      return Found->second;
    if (Closed.empty())
      return llvm::createStringError("a record is missing");
    if (auto Failure = open(Closed.front()))
      return Failure;
  }
}

llvm::Error RecordStore::openPacks() {
  std::deque<std::string> Packs = std::exchange(Closed, {});
  std::vector<RecordStore> Parts(Packs.size());
  llvm::Error Failure = inParallel(Packs.size(), [&](size_t At) {
    return Parts[At].open(std::exchange(Packs[At], {}));
  });
  for (RecordStore &Part : Parts)
    absorb(std::move(Part));
  return Failure;
}

llvm::Error RecordStore::open(llvm::StringRef Pack) {
  auto Records = unpack(Pack, Storage);
  if (!Records)
    return Records.takeError();
  for (const llvm::StringRef Bytes : *Records)
    Known.try_emplace(hashText(Bytes), Bytes);
  return llvm::Error::success();
}

} // namespace odrscan
