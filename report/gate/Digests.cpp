#include "report/gate/Digests.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include <numeric>

namespace odrscan {

Digests digestsOf(const Snapshot &Index) {
  llvm::StringMap<llvm::DenseSet<Hash>> Items;
  llvm::DenseSet<uint32_t> Held;
  for (const UnitContent &Content : Index.Contents) {
    Held.insert_range(Content.Readings);
    for (const Symbol &Each : Content.Symbols.Named)
      Items[Each.At.File].insert(
          combine(Each.key(), Each.Type, Each.Parameters));
  }
  for (const uint32_t Position : Held) {
    const Reading &Read = Index.Readings[Position];
    llvm::DenseSet<Hash> &Own = Items[Read.File];
    for (const Definition &Each : Read.Definitions)
      if (Each.Tokens != 0)
        Own.insert(combine(Each.Key, Each.Tokens));
  }
  Digests Result;
  for (const auto &[File, Own] : Items)
    if (!File.empty() && !File.starts_with("/"))
      Result[File.str()] =
          llvm::utohexstr(static_cast<uint32_t>(
                              std::accumulate(Own.begin(), Own.end(), Hash{0})),
                          /*LowerCase=*/true, /*Width=*/8);
  return Result;
}

llvm::StringSet<> changedFiles(const Snapshot &Index, const Digests &Earlier) {
  llvm::StringSet<> Changed;
  if (!Earlier.empty())
    for (const auto &[File, Digest] : digestsOf(Index))
      if (const auto Old = Earlier.find(File);
          Old == Earlier.end() || Old->second != Digest)
        Changed.insert(File);
  return Changed;
}

} // namespace odrscan
