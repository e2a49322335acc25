#include "analyzer/engine/Plan.h"
#include "llvm/ADT/STLExtras.h"
#include <map>

namespace odrscan::engine {
namespace {

/// A node costs a fork and the pages that are copied after it, which takes
/// about as long as parsing this much of a header.
constexpr uint64_t NodeCostBytes = 40000;
/// A source's bytes are mostly bodies, which instantiate templates.
constexpr uint64_t SourceWeight = 40;
/// An extra is parsed while the units below it wait, and each of them is a
/// little slower for it. That pays if so many of them include it.
constexpr size_t MinIncluders = 3;
/// Each node is two more levels of #include, and Clang allows 200.
constexpr unsigned MaxDepth = 40;

struct Sharer {
  const Candidate *Unit = nullptr;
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

  void add(const Header &Item) {
    ++Headers;
    for (const SizedFile &Part : Item.Closure)
      Files.insert(Part.File);
  }
};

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

Subtree wholeOf(UnitID ID, uint64_t Bytes) {
  return {.Node = {.Units = {ID}, .Text = {Portion::Whole, ID}},
          .Weight = SourceWeight * Bytes};
}

Subtree leafOf(const Sharer &Next, Path Above) {
  Subtree Leaf = wholeOf(Next.Unit->ID, Next.Shape->SourceBytes);
  if (Above.Depth != 0) {
    Leaf.Node.Text.Kind = Portion::Rest;
    Leaf.Node.Text.Macros = takeCommonMacros({&Next}, Above);
    Leaf.Node.SharedHeaders = Above.Headers;
  }
  return Leaf;
}

/// A root with the library alone suits the most retries.
Subtree splitOffLibrary(Subtree Tree) {
  Subtree Top{.Node = Tree.Node, .Weight = Tree.Weight};
  Top.Node.SharedHeaders -= std::exchange(Top.Node.Text.Headers, {}).size();
  Portion &Rest = Tree.Node.Text;
  Rest.Macros.clear();
  Rest.Library.clear();
  Rest.HasExtras = false;
  Top.Children.push_back(std::move(Tree));
  return Top;
}

/// A header, and the units that could share it next.
struct Choice {
  const Header *Item = nullptr;
  Sharers Includers;
  Sharers Others;
  uint64_t Bytes = 0;
  /// How many of the units have library headers that wait for it.
  size_t Unlocks = 0;
  /// The library goes first, since it divides the units least.
  std::pair<bool, uint64_t> Gain;
};

std::vector<Choice> findChoices(const Sharers &Units, const Path &Above) {
  std::vector<Choice> Choices;
  llvm::DenseMap<const Header *, size_t> Indexes;
  for (const Sharer *Unit : Units) {
    llvm::SmallDenseSet<FileKey> Awaited;
    for (const Offer &Next : Unit->Offers)
      if (Next.Item->Kind == Header::Library && !Next.Extra)
        Awaited.insert_range(Next.Waits);
    for (const Offer &Next : Unit->Offers) {
      if (!isReady(Next, Above))
        continue;
      const auto [Entry, IsNew] =
          Indexes.try_emplace(Next.Item, Choices.size());
      if (IsNew)
        Choices.push_back({.Item = Next.Item});
      Choice &Found = Choices[Entry->second];
      (Next.Extra ? Found.Others : Found.Includers).push_back(Unit);
      if (Next.Item->Kind == Header::Project)
        Found.Unlocks += Awaited.count(Next.Item->File);
    }
  }
  for (Choice &Each : Choices)
    if (Each.Includers.size() + Each.Others.size() > 1)
      Each.Bytes = newBytes(*Each.Item, Above) + 1;
  return Choices;
}

/// What the units of one tree have in common.
struct Group {
  Hash Dialect = 0;
  bool DeferLibrary = false;

  auto operator<=>(const Group &) const = default;
};

class Planner {
public:
  Planner(Sharing Mode, const Group &Kind)
      : Eager(Mode == Sharing::All), Kind(Kind) {}

  /// Splits off, again and again, the units that gain most from one header.
  std::vector<Subtree> divide(const Sharers &Units, const Path &Above) const {
    std::vector<Subtree> Parts;
    llvm::DenseSet<const Sharer *> Placed;
    const auto IsPlaced = [&](const Sharer *Unit) {
      return Placed.contains(Unit);
    };
    std::vector<Choice> Heap;
    if (Above.Depth < MaxDepth)
      Heap = findChoices(Units, Above);
    for (Choice &Each : Heap)
      Each.Gain = gainOf(Each);
    std::ranges::make_heap(Heap, {}, &Choice::Gain);
    while (!Heap.empty() && Heap.front().Gain.second != 0) {
      std::ranges::pop_heap(Heap, {}, &Choice::Gain);
      Choice &Best = Heap.back();
      llvm::erase_if(Best.Includers, IsPlaced);
      llvm::erase_if(Best.Others, IsPlaced);
      // Gains only fall as units are placed, so a stale one is an upper bound.
      if (const auto Gain = gainOf(Best);
          std::exchange(Best.Gain, Gain) != Gain) {
        std::ranges::push_heap(Heap, {}, &Choice::Gain);
        continue;
      }
      if (Best.Gain.first)
        llvm::append_range(Best.Includers, Best.Others);
      Placed.insert_range(Best.Includers);
      Parts.push_back(share(Best.Includers, Above));
      Heap.pop_back();
    }
    for (const Sharer *Unit : Units)
      if (!IsPlaced(Unit))
        Parts.push_back(leafOf(*Unit, Above));
    return Parts;
  }

private:
  bool isWorthAnExtra(size_t Includers) const {
    return Includers >= (Eager ? 1 : MinIncluders);
  }

  std::pair<bool, uint64_t> gainOf(const Choice &Next) const {
    if (const size_t Unlocks = std::min(Next.Unlocks, Next.Includers.size());
        Unlocks >= MinIncluders)
      return {true, Unlocks * NodeCostBytes};
    const bool ForAll = Next.Item->Kind == Header::Library &&
                        isWorthAnExtra(Next.Includers.size());
    const size_t Takers =
        Next.Includers.size() + (ForAll && Eager ? Next.Others.size() : 0);
    const uint64_t Saved = Takers == 0 ? 0 : Next.Bytes * (Takers - 1);
    if (Saved <= (Eager ? 0 : NodeCostBytes))
      return {};
    return {ForAll, Saved};
  }

  /// Takes, in the first unit's order, each header that all the units can
  /// share.
  void takeCommonHeaders(const Sharers &Units, Path &Above,
                         Portion &Node) const {
    llvm::DenseMap<const Header *, llvm::SmallVector<const Offer *>> Offers;
    for (const Sharer *Unit : Units)
      for (const Offer &Next : Unit->Offers)
        if (!Above.Files.contains(Next.Item->File))
          Offers[Next.Item].push_back(&Next);
    const auto Take = [&](const Header *Item, bool InLibrary) {
      const auto &Alike = Offers[Item];
      const size_t Includers = std::ranges::count(Alike, false, &Offer::Extra);
      const bool IsExtra = Includers != Units.size();
      if (Alike.size() != Units.size() ||
          (IsExtra && !(InLibrary && isWorthAnExtra(Includers))) ||
          !llvm::all_of(
              Alike, [&](const Offer *Next) { return isReady(*Next, Above); }))
        return;
      (InLibrary ? Node.Library : Node.Headers).push_back(Item->Signature);
      Node.HasExtras |= IsExtra;
      Above.add(*Item);
    };
    for (const Offer &Own : Units.front()->Offers)
      if (Own.Item->Kind == Header::Library && !Kind.DeferLibrary)
        Take(Own.Item, /*InLibrary=*/true);
    for (uint32_t Before = -1;
         std::exchange(Before, Above.Headers) != Above.Headers;)
      for (const Offer &Own : Units.front()->Offers)
        Take(Own.Item, /*InLibrary=*/false);
  }

  Subtree share(const Sharers &Units, Path Above) const {
    Subtree Tree;
    Portion &Text = Tree.Node.Text;
    for (const Sharer *Each : Units) {
      Tree.Node.Units.push_back(Each->Unit->ID);
      Text.DeferInstances |= Each->Unit->Learned.DeferInstances;
    }
    Text.Unit = Tree.Node.Units.front();
    Text.Macros = takeCommonMacros(Units, Above);
    takeCommonHeaders(Units, Above, Text);
    Tree.Node.SharedHeaders = Above.Headers;
    ++Above.Depth;
    Tree.Children = divide(Units, Above);
    for (const Subtree &Child : Tree.Children)
      Tree.Weight = std::max(Tree.Weight, Child.Weight);
    if (Above.Depth == 1 && !Text.Library.empty() && !Text.Headers.empty())
      return splitOffLibrary(std::move(Tree));
    return Tree;
  }

  bool Eager;
  Group Kind;
};

/// Equal for units that can start from one preprocessor and one toolchain.
Group groupOf(const ParseCommand &Command, const Candidate &Unit,
              const Outlines &All) {
  Hash State = combine(Command.NoImplicitTemplates);
  for (const auto *Words :
       {&Command.Dialect, &Command.Toolchain.Private, &Command.Toolchain.Mixed})
    for (const std::string &Word : *Words)
      State = combine(State, hashText(Word));
  for (const CommandMacro &Macro : All.Units.at(Unit.ID).Start.Macros)
    if (All.ToolchainModes.contains(Macro.Name))
      State = combine(State, hashText(Macro.Directives));
  return {State, Unit.Learned.defersLibrary()};
}

std::vector<Sharer> sharersOf(llvm::ArrayRef<const Candidate *> Units,
                              llvm::ArrayRef<PlanNode> Earlier,
                              const Outlines &All, const Lessons &Known) {
  HeaderPool Pool;
  for (const Candidate *Unit : Units) {
    for (const Header *Item : All.Units.at(Unit->ID).Headers)
      if (Item->Kind == Header::Library)
        Pool.insert(Item);
    for (const TaskID ID : chainTo(Unit->Base, Earlier))
      for (const Hash Signature : Earlier[ID].Text.Library)
        Pool.insert(&All.Headers.at(Signature));
  }
  std::vector<Sharer> Result;
  for (const Candidate *Unit : Units)
    Result.push_back(
        {Unit, &All.Units.at(Unit->ID), offersOf(*Unit, All, Known, Pool)});
  return Result;
}

/// \p Above with the earlier \p Node added, if that is still a way for \p Next.
std::optional<Path> follow(const Sharer &Next, const PlanNode &Node,
                           Path Above) {
  const Portion &Text = Node.Text;
  const Remedy &Learned = Next.Unit->Learned;
  const bool Instantiates =
      !Text.DeferInstances && (Node.Parent || !Text.Headers.empty());
  if ((Learned.NoExtras && Text.HasExtras) ||
      (Learned.DeferInstances && Instantiates) ||
      (Learned.defersLibrary() && !Text.Library.empty()))
    return std::nullopt;
  for (const Hash Signature :
       llvm::concat<const Hash>(Text.Library, Text.Headers)) {
    const auto Found =
        std::ranges::find(Next.Offers, Signature, [](const Offer &Each) {
          return Each.Item->Signature;
        });
    if (Found == Next.Offers.end() || !isReady(*Found, Above))
      return std::nullopt;
    Above.add(*Found->Item);
  }
  for (const CommandMacro &Macro : Text.Macros)
    Above.Macros.insert(Macro.Name);
  ++Above.Depth;
  return Above;
}

/// Units that start from one earlier node, or from nothing.
struct Start {
  Path Above;
  Sharers Units;
};

std::map<std::optional<TaskID>, Start>
findStarts(llvm::ArrayRef<Sharer> Units, llvm::ArrayRef<PlanNode> Earlier) {
  std::map<std::optional<TaskID>, Start> Starts;
  for (const Sharer &Next : Units) {
    std::optional<TaskID> Last;
    Path Above;
    for (const TaskID ID : chainTo(Next.Unit->Base, Earlier)) {
      std::optional<Path> Further = follow(Next, Earlier[ID], Above);
      if (!Further)
        break;
      Above = std::move(*Further);
      Last = ID;
    }
    Starts.try_emplace(Last, std::move(Above))
        .first->second.Units.push_back(&Next);
  }
  return Starts;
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

std::vector<TaskID> chainTo(std::optional<TaskID> Last,
                            llvm::ArrayRef<PlanNode> Nodes) {
  std::vector<TaskID> Chain;
  for (; Last; Last = Nodes[*Last].Parent)
    Chain.push_back(*Last);
  std::ranges::reverse(Chain);
  return Chain;
}

void extendPlan(std::vector<PlanNode> &Nodes, const Build &Input,
                const Outlines &All, llvm::ArrayRef<Candidate> Units,
                const Lessons &Known, Sharing Mode) {
  std::map<std::optional<TaskID>, std::vector<Subtree>> Forests;
  std::map<Group, std::vector<const Candidate *>> Groups;
  for (const Candidate &Unit : Units) {
    const auto Shape = All.Units.find(Unit.ID);
    if (Shape == All.Units.end())
      Forests[{}].push_back(wholeOf(Unit.ID, 0));
    else if (Unit.Alone)
      Forests[{}].push_back(wholeOf(Unit.ID, Shape->second.SourceBytes));
    else
      Groups[groupOf(Input.Commands[Unit.ID], Unit, All)].push_back(&Unit);
  }
  for (const auto &[Kind, Members] : Groups) {
    const std::vector<Sharer> Made = sharersOf(Members, Nodes, All, Known);
    for (const auto &[Base, From] : findStarts(Made, Nodes))
      std::ranges::move(Planner(Mode, Kind).divide(From.Units, From.Above),
                        std::back_inserter(Forests[Base]));
  }
  for (auto &[Base, Forest] : Forests)
    flatten(std::move(Forest), Base, Nodes);
}

} // namespace odrscan::engine
