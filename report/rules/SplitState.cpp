//===--- SplitState.cpp - One variable in the source, several at run time -===//
// A header gives each unit its own copy of a static variable, and a module has
// its own copy of what it does not export. That is harmless until one copy is
// changed and another is used.
//===----------------------------------------------------------------------===//

#include "index/SymbolMarks.h"
#include "report/link/Circles.h"
#include "report/link/Meetings.h"
#include "report/rules/Hazards.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

namespace odrscan::linking {
namespace {

/// One unit's record of a variable.
struct Holding {
  UnitID In = 0;
  uint32_t Position = 0;
  const StaticVariable *Facts = nullptr;
};

/// An object of a running program.
struct StateCopy {
  Placement At;
  const StaticVariable *Definition = nullptr;
  std::optional<UnitID> ChangedBy;
  llvm::SmallVector<UnitID, 1> Users;

  void add(const Holding &User) {
    if (User.Facts->Changed && !ChangedBy)
      ChangedBy = User.In;
    if (User.Facts->Used)
      Users.push_back(User.In);
  }
};

using CopiesByProgram = std::map<ProgramID, std::vector<StateCopy>>;

/// If both modules take in the source that defines the variable, that is the
/// fault, and all else that comes with the source shares it.
void blameLinks(const Product &Whole, const StateCopy &Changed,
                const StateCopy &Used, Symptom &New) {
  const Member &Own = Whole.memberAt(Changed.At);
  const std::string Source = sourceOf(Whole, Own.Object);
  if (Source != sourceOf(Whole, Whole.memberAt(Used.At).Object))
    return;
  const auto [Low, High] = std::minmax(Changed.At.In, Used.At.In);
  New.Faults.push_back(
      llvm::formatv("linked twice {0} {1} {2}", Low, High, Own.Archive));
  New.Draft.Help = {
      (Own.Archive == NoID
           ? "link " + Source +
                 " into one module only, with all else that both take in"
           : "link " + Whole.Files[Own.Archive].Path +
                 " into one module only") +
      ", and export the functions that the other needs"};
}

void describe(const Product &Whole, const StateCopy &Changed,
              const StateCopy &Used, Symptom &New) {
  const StaticVariable &Var = *Changed.Definition;
  Finding &Draft = New.Draft;
  Draft = {.Broken = Rule::SplitState,
           .Level = Severity::Warning,
           .Entity = Var.Name,
           .Message = llvm::formatv("'{0}' has several copies", Var.Name),
           .At = Var.At};
  Draft.Sides = {{.At = Var.At,
                  .Units = {*Changed.ChangedBy},
                  .Role = "may change its copy"},
                 {.At = Var.At,
                  .Units = {Used.Users.front()},
                  .Role = "uses another copy"}};
  New.Faults = {"variable " + spell(Var.At) + ":" +
                std::to_string(Var.At.Column)};
  if (Var.PerUnit) {
    Draft.Causes.push_back({"internal-linkage", Var.Name,
                            "it has internal linkage, so each unit that "
                            "includes its header gets a copy",
                            Var.At});
    Draft.Help.emplace_back(
        Whole.Index.Units[*Changed.ChangedBy].Lang == Language::C
            ? "make it const, or define it, or its function, in one source file"
            : "make it, or its function, inline instead of static, and keep it "
              "out of unnamed namespaces");
    return;
  }
  Draft.Causes.push_back(
      {"private-copy", Var.Name,
       llvm::formatv("{0} and {1} each keep a private copy",
                     Whole.nameOf(Changed.At.In), Whole.nameOf(Used.At.In)),
       Var.At});
  Draft.Help.emplace_back(
      "define it in one module, and export it or the functions that use it");
  blameLinks(Whole, Changed, Used, New);
}

void report(const Product &Whole, const CopiesByProgram &Programs,
            Symptoms &Out) {
  for (const auto &[Program, Copies] : Programs)
    for (const StateCopy &Changed : Copies) {
      if (!Changed.ChangedBy)
        continue;
      const StaticVariable &Var = *Changed.Definition;
      const auto Used = llvm::find_if(Copies, [&](const StateCopy &Other) {
        return &Other != &Changed && !Other.Users.empty() &&
               Other.Definition->At == Var.At &&
               mayMeet(Whole, Changed.At, Other.At);
      });
      if (Used == Copies.end())
        continue;
      const Hash Identity = combine(hashText(Var.Name), hashText(spell(Var.At)),
                                    Rule::SplitState);
      Out.report(Identity, Program,
                 [&](Symptom &New) { describe(Whole, Changed, *Used, New); });
      for (const StateCopy &Each : Copies)
        for (const UnitID ID : Each.Users)
          Out.addUnit(Identity, ID);
      break;
    }
}

/// The keys of the functions of \p Held's unit whose calls lead to it.
std::vector<Hash> entrancesTo(const Product &Whole, const Holding &Held) {
  const std::vector<Routine> &Routines =
      Whole.Index.Contents[Held.In].Symbols.Routines;
  std::vector<std::vector<uint32_t>> Callers(Routines.size());
  std::vector<uint32_t> Stack;
  for (const auto &[Position, Each] : llvm::enumerate(Routines)) {
    for (const uint32_t Callee : Each.Calls)
      Callers[Callee].push_back(Position);
    if (std::ranges::count(Each.Uses, Held.Position, &VariableUse::Variable) !=
        0)
      Stack.push_back(Position);
  }
  std::vector<Hash> Keys;
  llvm::BitVector Seen(Routines.size());
  while (!Stack.empty()) {
    const uint32_t Position = Stack.back();
    Stack.pop_back();
    if (Seen[Position] || Routines[Position].Key == OverriderKey)
      continue;
    Seen.set(Position);
    llvm::append_range(Stack, Callers[Position]);
    if (Routines[Position].Key != 0)
      Keys.push_back(Routines[Position].Key);
  }
  return Keys;
}

/// Whether a program has two modules that hold \p ID.
bool isLoadedTwice(const Product &Whole, UnitID ID) {
  llvm::DenseSet<ProgramID> Seen;
  for (const Placement At : Whole.Placements[ID])
    for (const ProgramID Program : Whole.Users[At.In])
      if (!Seen.insert(Program).second)
        return true;
  return false;
}

/// The programs and modules in which the loader lets the code of \p Held's unit
/// run. Where two modules export that code, only the first one's does.
llvm::DenseSet<std::pair<ProgramID, ModuleID>>
whereItRuns(const Product &Whole, const Holding &Held) {
  llvm::DenseSet<std::pair<ProgramID, ModuleID>> Result;
  for (const Hash Key : entrancesTo(Whole, Held)) {
    const Copies Function = emittedCopies(Whole, Key, Held.In);
    forEachCircle(Whole, Function.Name, Function.Mentions,
                  [&](const Circle &Joined) {
                    if (Joined.Winner.Of != nullptr &&
                        Joined.Winner.Of->Object == Held.In)
                      Result.insert({Joined.In, Joined.Winner.At.In});
                  });
  }
  return Result;
}

void addPrivateCopies(const Product &Whole, const Holding &Held, bool Twice,
                      CopiesByProgram &Programs) {
  llvm::DenseSet<std::pair<ProgramID, ModuleID>> Running;
  if (Twice)
    Running = whereItRuns(Whole, Held);
  for (const Placement At : Whole.Placements[Held.In])
    for (const ProgramID Program : Whole.Users[At.In])
      if (!isDoubtful(Whole, At) &&
          (!Twice || Running.contains({Program, At.In})))
        Programs[Program].emplace_back(StateCopy{At, Held.Facts}).add(Held);
}

/// \p Holdings are those of the symbol \p Key, ordered by unit.
CopiesByProgram copiesOfSymbol(const Product &Whole, Hash Key,
                               llvm::ArrayRef<Holding> Holdings) {
  std::vector<UnitID> Definers;
  for (const Holding &Each : Holdings)
    if (!Each.Facts->Name.empty())
      Definers.push_back(Each.In);
  const auto HoldingOf = [&](const Seat &Of) -> const Holding * {
    if (Of.Of == nullptr || isDoubtful(Whole, Of.At))
      return nullptr;
    const auto Found =
        std::ranges::equal_range(Holdings, Of.Of->Object, {}, &Holding::In);
    return Found.empty() ? nullptr : &Found.front();
  };
  CopiesByProgram Programs;
  const Copies Var = emittedCopies(Whole, Key, Definers);
  forEachCircle(Whole, Var.Name, Var.Mentions, [&](const Circle &Joined) {
    const Holding *Kept = HoldingOf(Joined.Winner);
    if (Kept == nullptr || Kept->Facts->Name.empty())
      return;
    StateCopy &Object = Programs[Joined.In].emplace_back(
        StateCopy{Joined.Winner.At, Kept->Facts});
    for (const Seat &Each : Joined.Seats)
      if (const Holding *User = HoldingOf(Each))
        Object.add(*User);
  });
  return Programs;
}

bool isChanged(llvm::ArrayRef<Holding> Holdings) {
  return llvm::any_of(Holdings,
                      [](const Holding &Each) { return Each.Facts->Changed; });
}

} // namespace

void findSplitState(const Product &Whole, Symptoms &Out) {
  // What a header does not share is known by its unit as well.
  std::map<std::tuple<const Place &, llvm::StringRef, UnitID>,
           std::vector<Holding>>
      Private;
  std::map<Hash, std::vector<Holding>> Symbols;
  llvm::BitVector Twice(Whole.Index.Contents.size());
  for (const auto &[Number, Content] : llvm::enumerate(Whole.Index.Contents)) {
    const auto ID = static_cast<UnitID>(Number);
    Twice[ID] = Whole.HasLibraries && isLoadedTwice(Whole, ID);
    for (const auto &[Position, Var] :
         llvm::enumerate(Content.Symbols.Variables)) {
      const Holding Held{ID, static_cast<uint32_t>(Position), &Var};
      if (Var.Key != 0 && Whole.HasLibraries)
        Symbols[Var.Key].push_back(Held);
      else if (Var.Key == 0 && Var.Used && (Var.PerUnit || Twice[ID]))
        Private[{Var.At, Var.Name, Var.PerUnit ? NoID : ID}].push_back(Held);
    }
  }
  for (const auto &[Where, Holdings] : Private) {
    if (!isChanged(Holdings))
      continue;
    CopiesByProgram Programs;
    for (const Holding &Held : Holdings)
      addPrivateCopies(Whole, Held, Twice[Held.In], Programs);
    report(Whole, Programs, Out);
  }
  for (const auto &[Key, Holdings] : Symbols)
    if (isChanged(Holdings))
      report(Whole, copiesOfSymbol(Whole, Key, Holdings), Out);
}

} // namespace odrscan::linking
