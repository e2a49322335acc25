//===--- RecordStore.h - Records, known by their content --------*- C++ -*-===//
// A record's ID is the hash of its bytes, so equal records are held once.
//
// Records from a database stay in their packs until one is asked for. A check
// that finds nothing changed never asks for most.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_RECORDSTORE_H
#define ODRSCAN_INDEX_RECORDSTORE_H

#include "index/Arena.h"
#include "index/Codec.h"
#include "index/Hash.h"
#include "llvm/ADT/DenseMap.h"
#include <deque>
#include <string>
#include <vector>

namespace odrscan {

class RecordStore {
public:
  Hash add(llvm::StringRef Bytes);

  template <typename T> Hash put(const T &Value) { return add(encode(Value)); }

  /// Packs are opened in the order in which they were added.
  void addPack(std::string Pack) { Closed.push_back(std::move(Pack)); }

  void absorb(RecordStore Other);

  /// Until the next change, threads may then get records at once.
  llvm::Error openPacks();

  /// The result lives as long as the store.
  llvm::Expected<llvm::StringRef> bytesOf(Hash ID);

  template <typename T> llvm::Error get(Hash ID, T &Into) {
    auto Bytes = bytesOf(ID);
    return Bytes ? decode<T>(*Bytes).moveInto(Into) : Bytes.takeError();
  }

private:
  llvm::Error open(llvm::StringRef Pack);

  llvm::DenseMap<Hash, llvm::StringRef> Known;
  std::deque<std::string> Closed;
  Arena Storage;
  std::vector<Arena> Absorbed;
};

} // namespace odrscan

#endif
