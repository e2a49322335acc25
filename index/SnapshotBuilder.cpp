#include "index/SnapshotBuilder.h"
#include "index/Codec.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include <algorithm>
#include <optional>

namespace odrscan {

llvm::Error SnapshotBuilder::add(UnitID ID, UnitRecords Records) {
  UnitContent Content{{}, std::move(Records.Used), std::move(Records.Symbols)};
  Content.Readings.reserve(Records.Readings.size());
  for (const std::string &Bytes : Records.Readings) {
    const auto [Known, IsNew] =
        Positions.try_emplace(hashText(Bytes), Index.Readings.size());
    if (IsNew)
      if (auto Failure =
              decode<Reading>(Bytes).moveInto(Index.Readings.emplace_back()))
        return Failure;
    Content.Readings.push_back(Known->second);
  }
  Index.Contents[ID] = std::move(Content);
  return llvm::Error::success();
}

llvm::Expected<bool> SnapshotBuilder::replace(UnitID ID, UnitRecords Records) {
  UnitContent Old = std::move(Index.Contents[ID]);
  if (auto Failure = add(ID, std::move(Records)))
    return Failure;
  if (encode(Old) == encode(Index.Contents[ID])) {
    // Whoever queried the snapshot may still point into the old records.
    Index.Contents[ID] = std::move(Old);
    return false;
  }
  noteRefuted(Old, Index.Contents[ID]);
  return true;
}

void SnapshotBuilder::noteRefuted(const UnitContent &Old,
                                  const UnitContent &New) {
  llvm::StringSet<> Confirmed;
  for (const uint32_t Held : New.Readings)
    if (!llvm::is_contained(Old.Readings, Held))
      for (const Definition &Def : Index.Readings[Held].Definitions)
        Confirmed.insert(encode(Def));
  for (const uint32_t Held : Old.Readings)
    if (!llvm::is_contained(New.Readings, Held))
      for (const Definition &Def : Index.Readings[Held].Definitions)
        if (!Confirmed.contains(encode(Def)))
          Refuted.emplace(Def.Key, Def.variant());
}

void SnapshotBuilder::fail(UnitID ID, std::string Reason) {
  Index.Units[ID].State = UnitState::Failed;
  Index.Units[ID].Reason = std::move(Reason);
  noteRefuted(std::exchange(Index.Contents[ID], {}), {});
}

void SnapshotBuilder::addEvidence(std::vector<Evidence> Gathered) {
  std::set<UnitID> Givers;
  for (const Evidence &Each : Gathered)
    Givers.insert(Each.From);
  llvm::erase_if(Index.Evidences, [&](const Evidence &Each) {
    return Givers.contains(Each.From);
  });
  llvm::move(Gathered, std::back_inserter(Index.Evidences));
  std::ranges::sort(Index.Evidences, {}, [](const Evidence &Each) {
    return std::pair(Each.Key, Each.From);
  });
}

void SnapshotBuilder::finish() {
  // Readings are numbered in the order in which the units first hold them.
  std::vector<Reading> Kept;
  std::vector<std::optional<uint32_t>> Renumbered(Index.Readings.size());
  for (UnitContent &Content : Index.Contents) {
    for (uint32_t &Held : Content.Readings) {
      std::optional<uint32_t> &Number = Renumbered[Held];
      if (!Number) {
        Number = Kept.size();
        Kept.push_back(std::move(Index.Readings[Held]));
      }
      Held = *Number;
    }
  }
  Index.Readings = std::move(Kept);
  for (const auto &[Content, Held] :
       std::exchange(Positions, decltype(Positions)()))
    if (const std::optional<uint32_t> Number = Renumbered[Held])
      Positions[Content] = *Number;
  Index.buildIndex();
}

std::set<UnitID> SnapshotBuilder::takeSuspects() {
  std::set<UnitID> Suspects;
  for (const auto &[Key, Doubted] : std::exchange(Refuted, {}))
    for (const Variant &Each : Index.variantsOf(Key))
      if (Each.Def->variant() == Doubted)
        Suspects.insert(Each.Units.begin(), Each.Units.end());
  return Suspects;
}

} // namespace odrscan
