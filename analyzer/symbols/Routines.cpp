#include "analyzer/symbols/Routines.h"
#include "analyzer/symbols/Dispatch.h"
#include "index/SymbolMarks.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseSet.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

class RoutineRecorder {
public:
  RoutineRecorder(const Closure &Code, const VariableMap &Variables,
                  Files &Sources, Describer &Describe, SymbolTable &Table)
      : Code(Code), Nodes(Code.nodes()), Variables(Variables), Sources(Sources),
        Describe(Describe), Table(Table), Relevant(2 * Nodes.size()) {}

  void run() {
    markRelevant();
    for (const auto [Index, Each] : llvm::enumerate(Nodes))
      if (Relevant[Index] && (Each.isNamed() || Variables.isInitializer(Index)))
        routineOf(Index);
    // Filling in one routine adds those that it calls.
    while (Table.Routines.size() < Order.size())
      Table.Routines.push_back(describe(Order[Table.Routines.size()]));
    if (std::vector<Hash> Pairs = dispatchesIn(Code, Sources, Describe);
        !Pairs.empty())
      Table.Routines.push_back(
          {.Key = DispatchKey, .Imports = std::move(Pairs)});
  }

private:
  static bool isCall(const Reference &Use) {
    return Use.To.Kind == Target::Function && Use.Does == Action::Call &&
           Use.Hold != Strength::Mention;
  }

  /// Whether \p Node leads out of the unit, to code of the project.
  bool isImport(const Closure::Node &Node) {
    const Target Subject = Node.Subject;
    switch (Subject.Kind) {
    case Target::Function:
      return Node.isNeeded() && isProjects(*Subject.function());
    case Target::VirtualCall:
      return isProjects(*Subject.function());
    case Target::VTable:
      return Node.isNeeded() && isProjects(*Subject.record());
    case Target::Variable:
      return Node.isNeeded() && mayBePolymorphic(*Subject.variable()) &&
             isProjects(*Subject.variable());
    default:
      return false;
    }
  }

  bool isProjects(const Decl &D) {
    return !Sources.inToolchain(D.getLocation());
  }

  bool isCode(uint32_t Index) const {
    return Nodes[Index].Subject.Kind == Target::Function ||
           Variables.isInitializer(Index);
  }

  /// After the nodes, each function has a second index, as a table's entry.
  uint32_t entryFor(uint32_t Function) const { return Nodes.size() + Function; }

  /// Shows \p Visit what the node \p Index calls, and the tables and constants
  /// through which it comes by objects.
  void forEachSuccessor(uint32_t Index,
                        llvm::function_ref<void(uint32_t)> Visit) {
    const Closure::Node &Node = Nodes[Index];
    const Target From = Node.Subject;
    if (!Node.Emitted ||
        (From.Kind != Target::Function && From.Kind != Target::VTable &&
         From.Kind != Target::Variable && From.Kind != Target::Temporary))
      return;
    const bool Runs = isCode(Index);
    for (const uint32_t At : llvm::seq(Node.Begin, Node.End)) {
      const Reference &Use = Code.references()[At];
      const uint32_t To = Code.referents()[At];
      if (From.Kind == Target::VTable) {
        if (Use.To.Kind == Target::Function &&
            !functionsLeadingTo(Use.To, Sources).empty())
          Visit(entryFor(To));
      } else if (isCall(Use) || Use.To.Kind == Target::VirtualCall
                     ? Runs
                     : Use.Hold != Strength::Mention &&
                           mayYieldObject(From, Use.To) &&
                           !Variables.isInitializer(To)) {
        Visit(To);
      }
    }
    if (const std::optional<Target> Installed = tableInstalledBy(From))
      if (const std::optional<uint32_t> To = Code.find(*Installed))
        Visit(*To);
  }

  /// Marks the imports, the code that uses a variable, and all that leads
  /// there.
  void markRelevant() {
    std::vector<std::pair<uint32_t, uint32_t>> Callers;
    std::vector<uint32_t> Stack;
    for (const auto [Index, Each] : llvm::enumerate(Nodes)) {
      const auto Uses = [&](uint32_t At) {
        return Variables.isUse(Code.references()[At], Code.referents()[At]);
      };
      if (isImport(Each) ||
          (isCode(Index) &&
           llvm::any_of(llvm::seq(Each.Begin, Each.End), Uses)))
        Stack.push_back(Index);
      forEachSuccessor(Index, [&](uint32_t To) {
        Callers.emplace_back(To, Index);
        if (To >= Nodes.size())
          Callers.emplace_back(To - Nodes.size(), To);
      });
    }
    llvm::sort(Callers);
    while (!Stack.empty()) {
      const uint32_t Index = Stack.back();
      Stack.pop_back();
      if (Relevant[Index])
        continue;
      Relevant.set(Index);
      for (const auto &Edge : std::ranges::equal_range(
               Callers, Index, {}, &std::pair<uint32_t, uint32_t>::first))
        Stack.push_back(Edge.second);
    }
  }

  uint32_t routineOf(uint32_t Index) {
    const auto [Entry, IsNew] = Routines.try_emplace(Index, Order.size());
    if (IsNew)
      Order.push_back(Index);
    if (Variables.isInitializer(Index))
      Table.Variables[Variables.Positions.at(Index)].Initializer =
          Entry->second;
    return Entry->second;
  }

  /// The key under which units import the routine of \p Subject. A variable's
  /// own key leads to the variable.
  Hash keyOf(Target Subject) {
    const Hash Key = Describe.keyOf(Subject);
    return Subject.Kind == Target::Variable ? combine(Key, Target::Variable)
                                            : Key;
  }

  bool isImported(uint32_t Index) const {
    return Index < Nodes.size() && !Nodes[Index].Emitted &&
           Nodes[Index].Subject.Kind != Target::VirtualCall;
  }

  Routine describe(uint32_t Index) {
    if (Index >= Nodes.size())
      return describeEntry(Index - Nodes.size());
    const Closure::Node &Node = Nodes[Index];
    if (Node.Subject.Kind == Target::VirtualCall)
      return {.Key = VirtualCallKey,
              .Imports = {keyOf(Node.Subject.as(Target::Function))}};
    if (!Node.Emitted)
      return {.Imports = {keyOf(Node.Subject)}};
    Routine Result;
    if (Node.isNamed() && (Node.Subject.Kind == Target::Function ||
                           !Variables.isInitializer(Index)))
      Result.Key = keyOf(Node.Subject);
    llvm::SmallDenseSet<uint32_t, 16> Seen;
    forEachSuccessor(Index, [&](uint32_t To) {
      if (!Relevant[To] || !Seen.insert(To).second)
        return;
      if (isImported(To))
        Result.Imports.push_back(keyOf(Nodes[To].Subject));
      else
        Result.Calls.push_back(routineOf(To));
    });
    if (isCode(Index))
      Result.Uses = usesOf(Node);
    return Result;
  }

  Routine describeEntry(uint32_t Overrider) {
    Routine Result{.Key = OverriderKey, .Calls = {routineOf(Overrider)}};
    for (const Target Named :
         functionsLeadingTo(Nodes[Overrider].Subject, Sources))
      Result.Imports.push_back(keyOf(Named));
    return Result;
  }

  std::vector<VariableUse> usesOf(const Closure::Node &Node) {
    std::vector<VariableUse> Uses;
    llvm::SmallDenseSet<std::pair<uint32_t, char>, 16> Seen;
    for (const uint32_t At : llvm::seq(Node.Begin, Node.End)) {
      const Reference &Use = Code.references()[At];
      const uint32_t To = Code.referents()[At];
      const bool Accesses =
          Use.Does == Action::Read || Use.Does == Action::Change;
      if (Variables.isUse(Use, To) && Seen.insert({To, Accesses}).second)
        Uses.push_back(
            {Variables.Positions.at(To), Accesses, Sources.placeOf(Use.At)});
    }
    return Uses;
  }

  const Closure &Code;
  ArrayRef<Closure::Node> Nodes;
  const VariableMap &Variables;
  Files &Sources;
  Describer &Describe;
  SymbolTable &Table;
  llvm::BitVector Relevant;
  /// From the index of a node or an entry to a position in the table, and back.
  llvm::DenseMap<uint32_t, uint32_t> Routines;
  std::vector<uint32_t> Order;
};

} // namespace

void recordRoutines(const Closure &Code, const VariableMap &Variables,
                    Files &Sources, Describer &Describe, SymbolTable &Table) {
  RoutineRecorder(Code, Variables, Sources, Describe, Table).run();
}

} // namespace odrscan::symbols
