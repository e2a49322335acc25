#include "analyzer/engine/Plan.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include <map>

namespace odrscan::engine {
namespace {

/// A node costs a fork and the pages that are copied after it, which takes
/// about as long as parsing this much of a header.
constexpr uint64_t NodeCostBytes = 40000;
/// A source's bytes are mostly bodies, which instantiate templates.
constexpr uint64_t SourceWeight = 40;
/// Each node is one more level of #include, and Clang allows 200.
constexpr unsigned MaxDepth = 48;

/// A header that a unit could share, once the files in Waits are shared.
struct Offer {
  const Header *Item = nullptr;
  llvm::SmallVector<FileKey, 1> Waits;
};

struct Sharer {
  UnitID ID = 0;
  const Outline *Shape = nullptr;
  std::vector<Offer> Offers;
};

struct Subtree {
  PlanNode Node;
  std::vector<Subtree> Children;
  /// Of the longest parse in it.
  uint64_t Weight = 0;
};

/// What the nodes above a point have done.
struct Path {
  llvm::DenseSet<FileKey> Files;
  llvm::DenseSet<Hash> Macros;
  uint32_t Headers = 0;
  unsigned Depth = 0;
};

bool includes(const Header &Item, FileKey File) {
  return std::ranges::binary_search(Item.Closure, File, {}, &SizedFile::File);
}

Sharer sharerOf(const Candidate &Unit, const Outline &Shape) {
  llvm::DenseMap<FileKey, llvm::SmallVector<FileKey, 2>> Before;
  for (const auto *Order : {&Shape.Order, &Unit.Learned.Order})
    for (const Precedence &Pair : *Order)
      Before[Pair.After].push_back(Pair.Before);
  Sharer Result{Unit.ID, &Shape};
  for (const Header *Item : Shape.Headers) {
    Offer &Next = Result.Offers.emplace_back(Offer{Item});
    for (const SizedFile &Part : Item->Closure)
      if (const auto Found = Before.find(Part.File); Found != Before.end())
        for (const FileKey File : Found->second)
          if (!includes(*Item, File) && !llvm::is_contained(Next.Waits, File))
            Next.Waits.push_back(File);
  }
  return Result;
}

bool isReady(const Offer &Next, const Path &Above) {
  return !Above.Files.contains(Next.Item->File) &&
         llvm::all_of(Next.Waits,
                      [&](FileKey File) { return Above.Files.contains(File); });
}

uint64_t newBytes(const Header &Item, const Path &Above) {
  uint64_t Bytes = 0;
  for (const SizedFile &Part : Item.Closure)
    if (!Above.Files.contains(Part.File))
      Bytes += Part.Bytes;
  return Bytes;
}

using Sharers = llvm::SmallVector<const Sharer *>;
using Takers = llvm::MapVector<const Header *, Sharers>;

/// For each header, the units that could share it next.
Takers findTakers(const Sharers &Units, const Path &Above) {
  Takers Found;
  for (const Sharer *Unit : Units)
    for (const Offer &Next : Unit->Offers)
      if (isReady(Next, Above))
        Found[Next.Item].push_back(Unit);
  return Found;
}

std::vector<CommandMacro> takeCommonMacros(const Sharers &Units, Path &Above) {
  std::vector<CommandMacro> Common;
  for (const CommandMacro &Macro : Units.front()->Shape->Start.Macros)
    if (!Above.Macros.contains(Macro.Name) &&
        llvm::all_of(Units, [&](const Sharer *Unit) {
          return llvm::is_contained(Unit->Shape->Start.Macros, Macro);
        })) {
      Above.Macros.insert(Macro.Name);
      Common.push_back(Macro);
    }
  return Common;
}

/// Takes, in the first unit's order, each header that all the units can share.
std::vector<const Header *> takeCommonHeaders(const Sharers &Units,
                                              Path &Above) {
  llvm::DenseMap<const Header *, llvm::SmallVector<const Offer *>> Offers;
  for (const Sharer *Unit : Units)
    for (const Offer &Next : Unit->Offers)
      Offers[Next.Item].push_back(&Next);
  std::vector<const Header *> Common;
  for (size_t Before = -1;
       std::exchange(Before, Common.size()) != Common.size();)
    for (const Offer &Own : Units.front()->Offers) {
      const auto &Alike = Offers[Own.Item];
      if (Alike.size() != Units.size() ||
          !llvm::all_of(
              Alike, [&](const Offer *Next) { return isReady(*Next, Above); }))
        continue;
      Common.push_back(Own.Item);
      for (const SizedFile &Part : Own.Item->Closure)
        Above.Files.insert(Part.File);
    }
  Above.Headers += Common.size();
  return Common;
}

Subtree leafOf(const Sharer &Unit, Path Above) {
  Subtree Leaf{.Node = {.Units = {Unit.ID},
                        .SharedHeaders = Above.Headers,
                        .Leaf = true},
               .Weight = SourceWeight * Unit.Shape->SourceBytes};
  if (Above.Depth != 0)
    Leaf.Node.Macros = takeCommonMacros({&Unit}, Above);
  return Leaf;
}

class Planner {
public:
  Planner(Sharing Mode, bool DeferInstances)
      : Threshold(Mode == Sharing::All ? 0 : NodeCostBytes),
        DeferInstances(DeferInstances) {}

  /// Splits off, again and again, the units that gain most from one header.
  std::vector<Subtree> divide(const Sharers &Units, const Path &Above) const {
    std::vector<Subtree> Parts;
    llvm::DenseSet<const Sharer *> Placed;
    Takers Choices =
        Above.Depth < MaxDepth ? findTakers(Units, Above) : Takers();
    // Gains only fall as units are placed, so a stale one is an upper bound.
    struct Choice {
      uint64_t Gain;
      uint64_t Bytes;
      Sharers *Units;
    };
    std::vector<Choice> Heap;
    for (auto &[Item, Willing] : Choices)
      if (Willing.size() > 1) {
        const uint64_t Bytes = newBytes(*Item, Above) + 1;
        Heap.push_back({Bytes * (Willing.size() - 1), Bytes, &Willing});
      }
    std::ranges::make_heap(Heap, {}, &Choice::Gain);
    while (!Heap.empty() && Heap.front().Gain > Threshold) {
      std::ranges::pop_heap(Heap, {}, &Choice::Gain);
      Choice &Best = Heap.back();
      Sharers &Willing = *Best.Units;
      const size_t Counted = Willing.size();
      llvm::erase_if(Willing,
                     [&](const Sharer *Unit) { return Placed.contains(Unit); });
      if (Willing.size() != Counted) {
        Best.Gain = Willing.empty() ? 0 : Best.Bytes * (Willing.size() - 1);
        std::ranges::push_heap(Heap, {}, &Choice::Gain);
        continue;
      }
      Placed.insert_range(Willing);
      Parts.push_back(share(Willing, Above));
      Heap.pop_back();
    }
    for (const Sharer *Unit : Units)
      if (!Placed.contains(Unit))
        Parts.push_back(leafOf(*Unit, Above));
    return Parts;
  }

private:
  Subtree share(const Sharers &Units, Path Above) const {
    Subtree Tree;
    for (const Sharer *Unit : Units)
      Tree.Node.Units.push_back(Unit->ID);
    Tree.Node.Macros = takeCommonMacros(Units, Above);
    Tree.Node.Headers = takeCommonHeaders(Units, Above);
    Tree.Node.SharedHeaders = Above.Headers;
    Tree.Node.DeferInstances = DeferInstances;
    ++Above.Depth;
    Tree.Children = divide(Units, Above);
    for (const Subtree &Child : Tree.Children)
      Tree.Weight = std::max(Tree.Weight, Child.Weight);
    return Tree;
  }

  uint64_t Threshold;
  bool DeferInstances;
};

/// Equal for units that can start from one preprocessor and one toolchain.
Hash groupOf(const ParseCommand &Command, const Candidate &Unit,
             const Outlines &All) {
  Hash State = combine(Command.NoImplicitTemplates);
  for (const auto *Words :
       {&Command.Dialect, &Command.Toolchain.Private, &Command.Toolchain.Mixed})
    for (const std::string &Word : *Words)
      State = combine(State, hashText(Word));
  for (const CommandMacro &Macro : All.Units.at(Unit.ID).Start.Macros)
    if (All.ToolchainModes.contains(Macro.Name))
      State = combine(State, hashText(Macro.Directives));
  return State;
}

void flatten(std::vector<Subtree> Trees, std::optional<TaskID> Parent,
             std::vector<PlanNode> &Nodes) {
  std::ranges::sort(Trees, std::greater(), [](const Subtree &Tree) {
    return std::pair(Tree.Weight, ~Tree.Node.Units.front());
  });
  for (Subtree &Tree : Trees) {
    Tree.Node.Parent = Parent;
    Nodes.push_back(std::move(Tree.Node));
    flatten(std::move(Tree.Children), Nodes.size() - 1, Nodes);
  }
}

} // namespace

std::vector<PlanNode> makePlan(const Build &Input, const Outlines &All,
                               llvm::ArrayRef<Candidate> Units, Sharing Mode) {
  std::vector<Subtree> Forest;
  std::map<std::pair<Hash, bool>, std::vector<Sharer>> Groups;
  for (const Candidate &Unit : Units) {
    const auto Shape = All.Units.find(Unit.ID);
    if (Shape == All.Units.end())
      Forest.push_back({.Node = {.Units = {Unit.ID}, .Leaf = true}});
    else if (Unit.Alone)
      Forest.push_back(leafOf({Unit.ID, &Shape->second}, {}));
    else
      Groups[{groupOf(Input.Commands[Unit.ID], Unit, All),
              Unit.Learned.DeferInstances}]
          .push_back(sharerOf(Unit, Shape->second));
  }
  for (const auto &[Key, Group] : Groups) {
    const Sharers Everyone =
        llvm::to_vector_of<const Sharer *>(llvm::make_pointer_range(Group));
    std::ranges::move(Planner(Mode, Key.second).divide(Everyone, {}),
                      std::back_inserter(Forest));
  }
  std::vector<PlanNode> Nodes;
  flatten(std::move(Forest), std::nullopt, Nodes);
  return Nodes;
}

} // namespace odrscan::engine
