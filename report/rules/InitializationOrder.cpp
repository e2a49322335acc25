//===--- InitializationOrder.cpp - A variable used before it is set up ----===//
// Nothing orders the initializers of two units. Calls are followed from
// each initializer, through the definitions that its program holds, to the
// variables that they access. One pass over the whole build first marks the
// routines that can lead to a variable which is set up at run time, so that the
// search in each program seldom has anywhere to go.
//
// Objects are not tracked. So a virtual call is followed only if it can lead
// to just one overrider in the whole program, and the unit's initializers have
// made or used an object that has it.
//===----------------------------------------------------------------------===//

#include "index/SymbolMarks.h"
#include "report/link/Circles.h"
#include "report/rules/Hazards.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

namespace odrscan::linking {
namespace {

/// A unit, and a position among its routines or its variables.
using Item = std::pair<UnitID, uint32_t>;

/// An item in one of the modules that hold its unit.
struct Located {
  Item What;
  ModuleID In = 0;
};

/// The routines and the variables of all units, joined by their keys.
class CallGraph {
public:
  explicit CallGraph(const Snapshot &Index) : Index(Index) {
    for (const auto &[ID, Content] : llvm::enumerate(Index.Contents)) {
      for (const auto &[Position, Each] :
           llvm::enumerate(Content.Symbols.Routines))
        if (Each.Key > DispatchKey)
          Definers[Each.Key].emplace_back(ID, Position);
      for (const auto &[Position, Each] :
           llvm::enumerate(Content.Symbols.Variables))
        if (Each.Key != 0 && Each.Priority != 0)
          Definers[Each.Key].emplace_back(ID, Position);
    }
    markRisky();
    if (!Dispatches.empty())
      findDispatches();
  }

  const Routine &routine(Item At) const {
    return Index.Contents[At.first].Symbols.Routines[At.second];
  }
  const StaticVariable &variable(Item At) const {
    return Index.Contents[At.first].Symbols.Variables[At.second];
  }

  /// The routines, or the variables set up at run time, that have \p Key.
  llvm::ArrayRef<Item> definersOf(Hash Key) const {
    const auto Known = Definers.find(Key);
    return Known == Definers.end() ? llvm::ArrayRef<Item>() : Known->second;
  }

  /// Whether a routine's calls can lead to a variable set up at run time.
  bool isRisky(Item At) const { return Risky.contains(At); }

  /// For a function that has a risky overrider, the units that make objects
  /// with each of its overriders.
  auto makersOf(Hash Named) const {
    return llvm::make_second_range(Dispatches.at(Named));
  }

private:
  void findDispatches() {
    for (const auto &[ID, Content] : llvm::enumerate(Index.Contents))
      for (const Routine &Each : Content.Symbols.Routines)
        if (Each.Key == DispatchKey)
          for (size_t At = 0; At + 1 < Each.Imports.size(); At += 2)
            if (const auto Known = Dispatches.find(Each.Imports[At]);
                Known != Dispatches.end())
              Known->second[Each.Imports[At + 1]].push_back(ID);
  }

  bool accessesLateVariable(Item At) const {
    return llvm::any_of(routine(At).Uses, [&](const VariableUse &Use) {
      const StaticVariable &Var = variable({At.first, Use.Variable});
      return Use.Accesses && (Var.Priority != 0 || Definers.contains(Var.Key));
    });
  }

  void markRisky() {
    llvm::DenseMap<Item, llvm::SmallVector<Item, 1>> Callers;
    llvm::DenseMap<Hash, llvm::SmallVector<Item, 1>> VirtualCalls;
    std::vector<Item> Stack;
    for (const auto &[ID, Content] : llvm::enumerate(Index.Contents))
      for (const auto &[Position, Each] :
           llvm::enumerate(Content.Symbols.Routines)) {
        const Item Caller(ID, Position);
        for (const uint32_t Callee : Each.Calls)
          Callers[{Caller.first, Callee}].push_back(Caller);
        for (const Hash Key : Each.Imports)
          if (Each.Key == VirtualCallKey)
            VirtualCalls[Key].push_back(Caller);
          else if (Each.Key != OverriderKey && Each.Key != DispatchKey)
            for (const Item &Callee : definersOf(Key))
              Callers[Callee].push_back(Caller);
        if (accessesLateVariable(Caller))
          Stack.push_back(Caller);
      }
    while (!Stack.empty()) {
      const Item Next = Stack.back();
      Stack.pop_back();
      if (!Risky.insert(Next).second)
        continue;
      llvm::append_range(Stack, Callers.lookup(Next));
      if (routine(Next).Key == OverriderKey)
        for (const Hash Named : routine(Next).Imports)
          if (Dispatches.try_emplace(Named).second)
            llvm::append_range(Stack, VirtualCalls.lookup(Named));
    }
  }

  const Snapshot &Index;
  llvm::DenseMap<Hash, llvm::SmallVector<Item, 1>> Definers;
  llvm::DenseSet<Item> Risky;
  llvm::DenseMap<Hash, std::map<Hash, std::vector<UnitID>>> Dispatches;
};

/// Follows the initializers of one unit in one program.
class Search {
public:
  Search(const Product &Whole, const CallGraph &Graph, ProgramID Running,
         Symptoms &Out)
      : Whole(Whole), Graph(Graph), Running(Running), Out(Out) {}

  /// Skips the routines that an earlier call has been through, unless there are
  /// further overriders for their virtual calls to reach.
  void follow(Located Initialized) {
    Start = Initialized;
    const Item First(Start.What.first, *Graph.variable(Start.What).Initializer);
    while (true) {
      const size_t Before = Overriders.size();
      Stack.push_back({First, Start.In});
      while (!Stack.empty())
        visit(Stack.pop_back_val());
      if (Overriders.size() == Before)
        return;
      Seen.clear();
    }
  }

private:
  void visit(const Located &At) {
    if (!Graph.isRisky(At.What) || !Seen.insert({At.What, At.In}).second)
      return;
    const Routine &Code = Graph.routine(At.What);
    if (Code.Key == OverriderKey)
      return addEntry(At, Code);
    for (const VariableUse &Use : Code.Uses)
      if (Use.Accesses)
        check(At, Use);
    for (const uint32_t Callee : Code.Calls)
      Stack.push_back({{At.What.first, Callee}, At.In});
    for (const Hash Key : Code.Imports)
      if (const std::optional<Located> Callee =
              Code.Key == VirtualCallKey ? dispatch(Key) : resolve(Key, At.In))
        Stack.push_back(*Callee);
  }

  void addEntry(const Located &At, const Routine &Entry) {
    for (const Hash Named : Entry.Imports)
      if (!Overriders.contains(Named) && hasOneOverrider(Named))
        Overriders[Named] = {{At.What.first, Entry.Calls.front()}, At.In};
  }

  std::optional<Located> dispatch(Hash Named) const {
    const auto Known = Overriders.find(Named);
    return Known == Overriders.end() ? std::nullopt
                                     : std::optional(Known->second);
  }

  /// What the scan does not see of the program may make any object.
  bool hasOneOverrider(Hash Named) const {
    const llvm::ArrayRef<ModuleID> Modules = Whole.Programs[Running].Modules;
    const auto IsInProgram = [&](UnitID ID) {
      return llvm::any_of(Whole.Placements[ID], [&](Placement At) {
        return llvm::is_contained(Modules, At.In);
      });
    };
    return llvm::none_of(
               Modules,
               [&](ModuleID ID) { return Whole.Modules[ID].Blind.any(); }) &&
           llvm::hasNItems(Graph.makersOf(Named).begin(),
                           Graph.makersOf(Named).end(), 1,
                           [&](const std::vector<UnitID> &Makers) {
                             return llvm::any_of(Makers, IsInProgram);
                           });
  }

  /// The definition in the module \p From, or else the loader's first.
  std::optional<Located> resolve(Hash Key, ModuleID From) const {
    const auto InModule = [&](ModuleID Module) -> std::optional<Located> {
      for (const Item &Definer : Graph.definersOf(Key))
        for (const Placement At : Whole.Placements[Definer.first])
          if (At.In == Module && !isDoubtful(Whole, At))
            return Located{Definer, Module};
      return std::nullopt;
    };
    std::optional<Located> Found = InModule(From);
    for (const ModuleID Module : Whole.Programs[Running].Modules)
      if (!Found)
        Found = InModule(Module);
    return Found;
  }

  bool isSetUpFirst(const Located &Var) const {
    // Each unit that has an inline variable sees to its initialization.
    const auto OfStart = [&](const Item &Each) {
      return Each.first == Start.What.first;
    };
    if (OfStart(Var.What) ||
        llvm::any_of(Graph.definersOf(Graph.variable(Var.What).Key), OfStart))
      return true;
    if (Var.In == Start.In)
      return Graph.variable(Var.What).Priority <
             Graph.variable(Start.What).Priority;
    // A module comes after its libraries, and a plugin after the program.
    return llvm::is_contained(Whole.withLibraries(Start.In), Var.In) ||
           !llvm::is_contained(Whole.Programs[Running].Scopes.front(),
                               Start.In);
  }

  void check(const Located &User, const VariableUse &Use) {
    std::optional<Located> Var =
        Located{{User.What.first, Use.Variable}, User.In};
    if (const StaticVariable &Named = Graph.variable(Var->What);
        Named.Name.empty())
      Var = resolve(Named.Key, User.In);
    if (!Var || Graph.variable(Var->What).Priority == 0 || isSetUpFirst(*Var))
      return;
    Out.report(combine(0, Rule::InitializationOrder, Var->What.first,
                       Var->What.second, Start.What.first, Start.What.second),
               Running, [&](Symptom &New) {
                 describe(Var->What, User.What.first, Use.At, New);
               });
  }

  void describe(Item Late, UnitID User, const Place &Access,
                Symptom &New) const {
    const StaticVariable &Var = Graph.variable(Late);
    const StaticVariable &Early = Graph.variable(Start.What);
    New.Draft = {
        .Broken = Rule::InitializationOrder,
        .Level = Severity::Warning,
        .Entity = Var.Name,
        .Message = llvm::formatv(
            "the initializer of '{0}' may use '{1}' before it is initialized",
            Early.Name, Var.Name),
        .At = Early.At,
        .Affected = {Early.Name},
        .Causes = {{"initializer", Var.Name,
                    llvm::formatv("{0} initializes it at run time, and nothing "
                                  "orders that before the initializers of {1}",
                                  sourceOf(Whole, Late.first),
                                  sourceOf(Whole, Start.What.first)),
                    Var.At}},
        .Sides = {{.At = Var.At, .Units = {Late.first}, .Role = "definition"},
                  {.At = Access, .Units = {User}, .Role = ReferenceRole.str()}},
        .Help = {llvm::formatv("make '{0}' constinit, or a local static of a "
                               "function that returns it",
                               Var.Name)}};
    New.FurtherUnits.set(Start.What.first);
    New.Faults = {"initialization " + spell(Var.At) + " " + Var.Name};
  }

  const Product &Whole;
  const CallGraph &Graph;
  ProgramID Running;
  Symptoms &Out;
  Located Start;
  llvm::SmallVector<Located> Stack;
  llvm::DenseSet<std::pair<Item, ModuleID>> Seen;
  /// Where the virtual tables met so far lead the calls that are followed.
  llvm::DenseMap<Hash, Located> Overriders;
};

/// The variables of unit \p ID whose initializers are risky, earliest first.
std::vector<Item> riskyVariables(const Snapshot &Index, const CallGraph &Graph,
                                 UnitID ID) {
  std::vector<Item> Result;
  for (const auto &[Position, Var] :
       llvm::enumerate(Index.Contents[ID].Symbols.Variables))
    if (Var.Initializer && Graph.isRisky({ID, *Var.Initializer}))
      Result.emplace_back(ID, Position);
  std::ranges::sort(Result, {}, [&](const Item &Each) {
    const StaticVariable &Var = Graph.variable(Each);
    return std::tie(Var.Priority, Var.At, Var.Name);
  });
  return Result;
}

} // namespace

void findInitializationOrder(const Product &Whole, Symptoms &Out) {
  const CallGraph Graph(Whole.Index);
  for (UnitID ID = 0; ID < Whole.Index.Contents.size(); ++ID) {
    const std::vector<Item> Starts = riskyVariables(Whole.Index, Graph, ID);
    for (const Placement At : Whole.Placements[ID]) {
      if (Starts.empty() || isDoubtful(Whole, At))
        continue;
      for (const ProgramID Running : Whole.Users[At.In]) {
        Search InProgram(Whole, Graph, Running, Out);
        for (const Item &Start : Starts)
          InProgram.follow({Start, At.In});
      }
    }
  }
}

} // namespace odrscan::linking
