//===--- RecordStore.h - Records, known by their content --------*- C++ -*-===//
// A record's ID is the hash of its bytes. So equal records are held once, a
// scan writes only those that are new, and damage to one shows when it is read.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_RECORDSTORE_H
#define ODRSCAN_INDEX_RECORDSTORE_H

#include "index/Codec.h"
#include "index/Hash.h"
#include <string>
#include <unordered_map>

namespace odrscan {

class RecordStore {
public:
  Hash add(std::string Bytes) {
    const Hash ID = hashText(Bytes);
    Known.insert(std::pair(ID, std::move(Bytes)));
    return ID;
  }

  template <typename T> Hash put(const T &Value) { return add(encode(Value)); }

  void absorb(RecordStore Other) { Known.merge(Other.Known); }

  llvm::Expected<llvm::StringRef> bytesOf(Hash ID) const {
    const auto Found = Known.find(ID);
    if (Found == Known.end())
      return llvm::createStringError("a record is missing");
    return Found->second;
  }

  template <typename T> llvm::Error get(Hash ID, T &Into) const {
    auto Bytes = bytesOf(ID);
    return Bytes ? decode<T>(*Bytes).moveInto(Into) : Bytes.takeError();
  }

private:
  std::unordered_map<Hash, std::string> Known;
};

} // namespace odrscan

#endif
