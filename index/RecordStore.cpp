#include "index/RecordStore.h"
#include "index/Pack.h"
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
    auto Records = unpack(Closed.front(), Storage);
    if (!Records)
      return Records.takeError();
    for (const llvm::StringRef Bytes : *Records)
      Known.try_emplace(hashText(Bytes), Bytes);
  }
}

} // namespace odrscan
