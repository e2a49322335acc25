#include "index/SnapshotBuilder.h"
#include "index/Codec.h"
#include "index/Parallel.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include <algorithm>
#include <optional>

namespace odrscan {
namespace {

/// Resolves the aliases in every string of a record.
struct AliasResolver {
  llvm::ArrayRef<Alias> Aliases;

  void visit(std::string &Text) const { resolveAliases(Text, Aliases); }
  template <typename T> void visit(std::vector<T> &Items) const {
    for (T &Item : Items)
      visit(Item);
  }
  template <typename T> void visit(std::optional<T> &Item) const {
    if (Item)
      visit(*Item);
  }
  template <typename... Ts> void visit(std::tuple<Ts &...> Fields) const {
    std::apply([this](auto &...Each) { (this->visit(Each), ...); }, Fields);
  }
  template <typename T> void visit(T &Value) const {
    if constexpr (Record<T>)
      visit(T::fields(Value));
    if constexpr (GrewInFormat2<T>)
      visit(T::sinceFormat2(Value));
  }
};

} // namespace

SnapshotBuilder::SnapshotBuilder(Snapshot &Index, StoredScan &Stored)
    : Index(Index), Stored(Stored) {
  Index.Contents.resize(Index.Units.size());
}

template <typename T> llvm::Error SnapshotBuilder::get(Hash ID, T &Into) {
  auto Bytes = Stored.Records.bytesOf(ID);
  if (!Bytes)
    return Bytes.takeError();
  if (auto Failure = decode<T>(*Bytes).moveInto(Into))
    return Failure;
  if (std::string_view(*Bytes).contains(AliasPrefix))
    AliasResolver{Stored.Aliases}.visit(Into);
  return llvm::Error::success();
}

llvm::Error SnapshotBuilder::loadReadings(llvm::ArrayRef<StoredParse> Parses) {
  const size_t Before = Index.Readings.size();
  std::vector<Hash> New;
  for (const StoredParse &Each : Parses)
    for (const Hash Held : Each.Readings)
      if (Positions.try_emplace(Held, Before + New.size()).second)
        New.push_back(Held);
  Index.Readings.resize(Before + New.size());
  return inParallel(New.size(), [&](size_t At) {
    return get(New[At], Index.Readings[Before + At]);
  });
}

llvm::Error SnapshotBuilder::loadContent(UnitID ID) {
  const StoredParse &Parsed = Stored.Parses[ID];
  if (Parsed.Command == 0)
    return llvm::Error::success();
  UnitContent &Content = Index.Contents[ID];
  if (auto Failure = get(Parsed.Content, Content))
    return Failure;
  Content.Readings.reserve(Parsed.Readings.size());
  for (const Hash Held : Parsed.Readings)
    Content.Readings.push_back(Positions.lookup(Held));
  return llvm::Error::success();
}

llvm::Error SnapshotBuilder::loadAll() {
  if (auto Failure = Stored.Records.openPacks())
    return Failure;
  if (auto Failure = loadReadings(Stored.Parses))
    return Failure;
  if (auto Failure = inParallel(Stored.Parses.size(),
                                [this](size_t ID) { return loadContent(ID); }))
    return Failure;
  finish();
  return llvm::Error::success();
}

llvm::Error SnapshotBuilder::reload(UnitID ID) {
  const UnitContent Old = std::move(Index.Contents[ID]);
  if (auto Failure = loadReadings(Stored.Parses[ID]))
    return Failure;
  if (auto Failure = loadContent(ID))
    return Failure;
  noteRefuted(Old, Index.Contents[ID]);
  return llvm::Error::success();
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
  resolveAliases(Reason, Stored.Aliases);
  Index.Units[ID].Reason = std::move(Reason);
  noteRefuted(std::exchange(Index.Contents[ID], {}), {});
}

llvm::Error SnapshotBuilder::loadEvidence(const std::set<UnitID> &Witnesses) {
  llvm::erase_if(Index.Evidences, [&](const Evidence &Each) {
    return Witnesses.contains(Each.From);
  });
  for (const UnitID ID : Witnesses) {
    std::vector<Evidence> Given;
    if (const Hash Record = Stored.Parses[ID].Evidence)
      if (auto Failure = get(Record, Given))
        return Failure;
    for (Evidence &Each : Given)
      Index.Evidences.emplace_back(std::move(Each)).From = ID;
  }
  std::ranges::sort(Index.Evidences, {}, [](const Evidence &Each) {
    return std::pair(Each.Key, Each.From);
  });
  return llvm::Error::success();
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
