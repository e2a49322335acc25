#include "report/gate/Digests.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include <algorithm>
#include <numeric>

namespace odrscan {

std::vector<FileDigest> digestsOf(const Snapshot &Index) {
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
  std::vector<FileDigest> Result;
  for (const auto &[File, Own] : Items)
    if (!File.empty() && !File.starts_with("/"))
      Result.push_back(
          {File.str(), llvm::utohexstr(static_cast<uint32_t>(std::accumulate(
                                           Own.begin(), Own.end(), Hash{0})),
                                       /*LowerCase=*/true, /*Width=*/8)});
  std::ranges::sort(Result, {}, &FileDigest::File);
  return Result;
}

llvm::StringSet<> changedFiles(llvm::ArrayRef<FileDigest> Now,
                               const Digests &Earlier) {
  llvm::StringSet<> Changed;
  if (!Earlier.empty())
    for (const auto &[File, Digest] : Now)
      if (const auto Old = Earlier.find(File);
          Old == Earlier.end() || Old->second != Digest)
        Changed.insert(File);
  return Changed;
}

} // namespace odrscan
