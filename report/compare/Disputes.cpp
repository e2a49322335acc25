#include "report/compare/Disputes.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include <map>
#include <set>

namespace odrscan {
namespace {

std::vector<UnitID> holdersOf(llvm::ArrayRef<Variant> Variants) {
  std::vector<UnitID> Units;
  for (const Variant &Held : Variants)
    llvm::append_range(Units, Held.Units);
  llvm::sort(Units);
  return Units;
}

/// Leaves to the link rules what has a strong symbol or no linkage, except for
/// a specialization that stands against an instance.
std::vector<Variant> sharedVariants(const Snapshot &Index, Hash Key) {
  std::vector<Variant> Variants = Index.variantsOf(Key);
  const bool HasInstance = llvm::any_of(
      Variants, [](const Variant &Held) { return Held.Def->Pattern != 0; });
  llvm::erase_if(Variants, [&](const Variant &Held) {
    return Held.Def->Link != Linkage::Shared &&
           !(HasInstance && Held.Def->Link == Linkage::Single &&
             Held.Def->Origin == Form::Specialization);
  });
  return Variants;
}

/// Sorts the meetings of one entity by the variants that are in them.
class Docket {
public:
  Docket(Hash Key, std::vector<Variant> Variants, size_t FewestParties)
      : Key(Key), Variants(std::move(Variants)), FewestParties(FewestParties) {
    for (const auto &[Position, Held] : llvm::enumerate(this->Variants))
      for (const UnitID ID : Held.Units)
        VariantOf[ID] = Position;
  }

  std::vector<size_t> variantsIn(llvm::ArrayRef<UnitID> Units) const {
    std::set<size_t> Present;
    for (const UnitID ID : Units)
      if (const auto Found = VariantOf.find(ID); Found != VariantOf.end())
        Present.insert(Found->second);
    return {Present.begin(), Present.end()};
  }

  void add(const Meeting &Met, Hash Referrer = 0) {
    const std::vector<size_t> Present = variantsIn(Met.Units);
    if (Present.size() < FewestParties)
      return;
    Case &Joined = caseFor(Met, Present);
    for (const UnitID ID : Met.Units)
      if (VariantOf.contains(ID))
        Joined.Units.insert(ID);
    if (Joined.Doubt.empty())
      Joined.Doubt = Met.Doubt;
    if (Referrer != 0)
      Joined.Referrers.insert(Referrer);
    Meeting &Known = Joined.ByProgram[Met.Program];
    if (!Known.Kept && (Met.Kept || Known.KeptReason.empty()))
      Known = {.Kept = Met.Kept,
               .KeptReason = Met.KeptReason,
               .Predicted = Met.Predicted};
  }

  void moveTo(std::vector<Dispute> &Disputes, const Snapshot &Index) const {
    for (const auto &[Label, Held] : Cases)
      if (!Label.first || !isSurelyCovered(Label.second))
        Disputes.push_back(disputeOf(Label.second, Held, Index));
  }

private:
  struct Case {
    llvm::DenseSet<UnitID> Units;
    std::map<std::string, Meeting> ByProgram; ///< Without their units.
    std::string Doubt;
    std::set<Hash> Referrers;
  };

  /// A meeting of fewer variants adds to the program's fuller one.
  Case &caseFor(const Meeting &Met, const std::vector<size_t> &Present) {
    const bool Doubtful = !Met.Doubt.empty();
    for (auto &[Label, Held] : Cases)
      if (Label.first == Doubtful && Held.ByProgram.contains(Met.Program) &&
          std::ranges::includes(Label.second, Present))
        return Held;
    return Cases[{Doubtful, Present}];
  }

  bool isSurelyCovered(const std::vector<size_t> &Present) const {
    return llvm::any_of(llvm::make_first_range(Cases), [&](const auto &Label) {
      return !Label.first && std::ranges::includes(Label.second, Present);
    });
  }

  Dispute disputeOf(llvm::ArrayRef<size_t> Present, const Case &Held,
                    const Snapshot &Index) const {
    auto PartyOf = [&](UnitID ID) {
      return llvm::find(Present, VariantOf.at(ID)) - Present.begin();
    };
    Dispute Result{.Key = Key,
                   .Parties = std::vector<Party>(Present.size()),
                   .Doubt = Held.Doubt,
                   .Referrers = {Held.Referrers.begin(), Held.Referrers.end()}};
    std::vector<UnitID> Units(Held.Units.begin(), Held.Units.end());
    llvm::sort(Units);
    for (const UnitID ID : Units) {
      Result.Parties[PartyOf(ID)].Units.push_back(ID);
      Result.Used = Result.Used || Index.uses(ID, Key);
    }
    for (const auto &[Program, Met] : Held.ByProgram) {
      Outcome &Added = Result.Outcomes.emplace_back(
          Outcome{Program, {}, Met.KeptReason, Met.Predicted});
      if (Met.Kept && Held.Units.contains(*Met.Kept))
        Added.Kept = PartyOf(*Met.Kept);
    }
    return Result;
  }

  Hash Key;
  std::vector<Variant> Variants;
  size_t FewestParties;
  llvm::DenseMap<UnitID, size_t> VariantOf;
  /// By whether the meeting is in doubt, and by the variants in it.
  std::map<std::pair<bool, std::vector<size_t>>, Case> Cases;
};

/// A template has no symbol. Its instances tell which copy is kept, and may
/// take it from one module to another.
void addInstanceMeetings(Docket &Template, const std::set<Hash> &Instances,
                         const Snapshot &Index, const LinkModel &Links) {
  std::set<std::vector<UnitID>> Seen;
  for (const Hash Key : Instances) {
    const std::vector<UnitID> Holders = holdersOf(sharedVariants(Index, Key));
    if (Template.variantsIn(Holders).size() > 1 && Seen.insert(Holders).second)
      for (const Meeting &Met : Links.meetings(Key, Holders))
        Template.add(Met);
  }
}

void addSharedDisputes(std::vector<Dispute> &Disputes, const Snapshot &Index,
                       const LinkModel &Links) {
  KeySets Instances = instancesOfDisputedTemplates(Index);
  for (const Hash Key : Index.disputedKeys()) {
    std::vector<Variant> Variants = sharedVariants(Index, Key);
    if (Variants.size() < 2)
      continue;
    const std::vector<UnitID> Holders = holdersOf(Variants);
    Docket Entity(Key, std::move(Variants), 2);
    for (const Meeting &Met : Links.meetings(Key, Holders))
      Entity.add(Met);
    addInstanceMeetings(Entity, Instances[Key], Index, Links);
    Entity.moveTo(Disputes, Index);
  }
}

/// The internal entities that each shared definition refers to itself.
KeySets internalReferences(const Snapshot &Index) {
  KeySets Direct;
  for (const Reading &Read : Index.Readings)
    for (const Definition &Def : Read.Definitions)
      if (Def.Link == Linkage::Shared && !Def.Internals.empty())
        Direct[Def.Key].insert(Def.Internals.begin(), Def.Internals.end());
  return Direct;
}

void addInternalDisputes(std::vector<Dispute> &Disputes, const Snapshot &Index,
                         const LinkModel &Links) {
  std::map<Hash, Docket> Dockets;
  KeySets Onward;
  for (const auto &[Referrer, Direct] : internalReferences(Index)) {
    const std::vector<UnitID> Holders =
        holdersOf(sharedVariants(Index, Referrer));
    if (Holders.size() < 2)
      continue;
    const std::vector<Meeting> Meetings = Links.meetings(Referrer, Holders);
    llvm::SetVector<Hash> Reached(Direct.begin(), Direct.end());
    for (size_t Next = 0; Next < Reached.size(); ++Next) {
      const Hash Key = Reached[Next];
      if (!Dockets.contains(Key)) {
        std::vector<Variant> Variants = Index.variantsOf(Key);
        for (const Variant &Held : Variants)
          Onward[Key].insert(Held.Def->Internals.begin(),
                             Held.Def->Internals.end());
        Dockets.try_emplace(Key, Key, std::move(Variants), 1);
      }
      Reached.insert_range(Onward[Key]);
      for (const Meeting &Met : Meetings)
        Dockets.at(Key).add(Met, Referrer);
    }
  }
  for (const Docket &Entity : llvm::make_second_range(Dockets))
    Entity.moveTo(Disputes, Index);
}

/// A greedy set cover: each round takes the unit that can speak for the most
/// parties which have no witness yet.
void chooseWitnesses(std::vector<Dispute> &Disputes, size_t UnitCount) {
  std::map<std::vector<UnitID>, std::vector<Party *>> Alike;
  for (Dispute &Open : Disputes)
    for (Party &Side : Open.Parties) {
      Side.Witness = Side.Units.front();
      if (Open.Parties.size() > 1)
        Alike[Side.Units].push_back(&Side);
    }
  std::vector<std::vector<decltype(Alike)::value_type *>> Covers(UnitCount);
  std::vector<size_t> Gains(UnitCount);
  for (auto &Group : Alike)
    for (const UnitID ID : Group.first) {
      Covers[ID].push_back(&Group);
      Gains[ID] += Group.second.size();
    }
  for (auto Best = llvm::max_element(Gains); Best != Gains.end() && *Best > 0;
       Best = llvm::max_element(Gains)) {
    const auto Chosen = static_cast<UnitID>(Best - Gains.begin());
    for (auto *Group : Covers[Chosen]) {
      const std::vector<Party *> Waiting = std::exchange(Group->second, {});
      for (Party *Side : Waiting)
        Side->Witness = Chosen;
      for (const UnitID ID : Group->first)
        Gains[ID] -= Waiting.size();
    }
  }
}

} // namespace

KeySets instancesOfDisputedTemplates(const Snapshot &Index) {
  KeySets Instances;
  for (const Reading &Read : Index.Readings)
    for (const Definition &Def : Read.Definitions)
      if (Def.Pattern != 0 &&
          std::ranges::binary_search(Index.disputedKeys(), Def.Pattern))
        Instances[Def.Pattern].insert(Def.Key);
  return Instances;
}

std::vector<Dispute> findDisputes(const Snapshot &Index,
                                  const LinkModel &Links) {
  std::vector<Dispute> Disputes;
  addSharedDisputes(Disputes, Index, Links);
  addInternalDisputes(Disputes, Index, Links);
  chooseWitnesses(Disputes, Index.Units.size());
  return Disputes;
}

} // namespace odrscan
