#include "index/Snapshot.h"
#include "llvm/ADT/STLExtras.h"
#include <algorithm>
#include <map>

namespace odrscan {

void Snapshot::buildIndex() {
  Holders.assign(Readings.size(), {});
  Entries.clear();
  for (UnitID ID = 0; ID < Contents.size(); ++ID) {
    for (const uint32_t Held : Contents[ID].Readings) {
      if (Holders[Held].empty())
        for (const auto &[At, Def] :
             llvm::enumerate(Readings[Held].Definitions))
          Entries.push_back({Def.Key, ID, Held, static_cast<uint32_t>(At)});
      Holders[Held].push_back(ID);
    }
  }
  llvm::sort(Entries);

  Disputed.clear();
  for (size_t At = 1; At < Entries.size(); ++At) {
    const Entry &Before = Entries[At - 1];
    const Entry &After = Entries[At];
    if (Before.Key == After.Key &&
        definitionAt(Before).variant() != definitionAt(After).variant())
      Disputed.push_back(After.Key);
  }
  Disputed.erase(llvm::unique(Disputed), Disputed.end());
}

llvm::ArrayRef<Hash> Snapshot::disputedKeys() const { return Disputed; }

std::vector<Variant> Snapshot::variantsOf(Hash Key) const {
  std::vector<Variant> Variants;
  std::map<Hash, size_t> Positions;
  for (const Entry &Where : entriesOf(Key)) {
    const auto [Known, IsNew] =
        Positions.try_emplace(definitionAt(Where).variant(), Variants.size());
    if (IsNew)
      Variants.push_back(variantAt(Where));
    llvm::append_range(Variants[Known->second].Units, Holders[Where.InReading]);
  }
  for (Variant &Each : Variants) {
    llvm::sort(Each.Units);
    Each.Units.erase(llvm::unique(Each.Units), Each.Units.end());
  }
  return Variants;
}

std::optional<Variant> Snapshot::definitionIn(UnitID ID, Hash Key) const {
  for (const Entry &Where : entriesOf(Key)) {
    if (!llvm::binary_search(Holders[Where.InReading], ID))
      continue;
    Variant Copy = variantAt(Where);
    Copy.Units = {ID};
    return Copy;
  }
  return std::nullopt;
}

const Evidence *Snapshot::evidenceFrom(UnitID ID, Hash Key) const {
  const auto Found = std::ranges::equal_range(
      Evidences, std::pair(Key, ID), {},
      [](const Evidence &Each) { return std::pair(Each.Key, Each.From); });
  return Found.empty() ? nullptr : &Found.front();
}

bool Snapshot::uses(UnitID ID, Hash Key) const {
  return llvm::binary_search(Contents[ID].Used, Key);
}

std::optional<llvm::StringRef> Snapshot::textOf(llvm::StringRef Path) const {
  const auto Found = std::ranges::equal_range(Sources, std::string_view(Path),
                                              {}, &StoredFile::Path);
  if (Found.empty())
    return std::nullopt;
  return Found.front().Text;
}

llvm::ArrayRef<Snapshot::Entry> Snapshot::entriesOf(Hash Key) const {
  const auto Found = std::ranges::equal_range(Entries, Key, {}, &Entry::Key);
  return {Found.data(), Found.size()};
}

const Definition &Snapshot::definitionAt(const Entry &Where) const {
  return Readings[Where.InReading].Definitions[Where.Position];
}

Variant Snapshot::variantAt(const Entry &Where) const {
  const Definition &Def = definitionAt(Where);
  return {&Def, {Readings[Where.InReading].File, Def.Line, Def.Column}, {}};
}

} // namespace odrscan
