#include "report/link/Circles.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include <algorithm>
#include <map>

namespace odrscan::linking {
namespace {

/// One module's part in a symbol.
struct Stake {
  std::vector<Seat> Seats;
  Seat Best; ///< Its definition, which is unemitted only if all are.
  Exposure Seen;
  bool Imports = false;
};

using Stakes = std::map<ModuleID, Stake>;

void settle(const Product &Whole, const SymbolName &Name, const Module &Holder,
            Stake &Part) {
  std::ranges::sort(Part.Seats, {},
                    [](const Seat &Each) { return Each.At.Position; });
  Visibility Visible = Visibility::Default;
  for (const Seat &Each : Part.Seats) {
    if (Each.Of->Is != Claim::Unemitted)
      Visible = std::max(Visible, Each.Of->Visible);
    if (Each.Of->defines() &&
        (Part.Best.Of == nullptr || Each.Of->beats(*Part.Best.Of)))
      Part.Best = Each;
  }
  if (Part.Best.Of == nullptr) {
    Part.Imports = Visible == Visibility::Default;
    return;
  }
  const FileID Archive = Whole.memberAt(Part.Best.At).Archive;
  Part.Seen = Holder.Policy.expose(
      Name, Part.Best.Of->Kind, std::max(Visible, Part.Best.Of->Visible),
      Archive == NoID ? llvm::StringRef() : Whole.Files[Archive].Path);
}

Stakes findStakes(const Product &Whole, const SymbolName &Name,
                  llvm::ArrayRef<Mention> Mentions) {
  Stakes Result;
  for (const Mention &Each : Mentions)
    for (const Placement At : Whole.Placements[Each.Object])
      Result[At.In].Seats.push_back({&Each, At});
  for (auto &[ID, Part] : Result)
    settle(Whole, Name, Whole.Modules[ID], Part);
  return Result;
}

/// Binds one symbol in one program, as the dynamic loader does.
class Loader {
public:
  Loader(const Product &Whole, ProgramID ID, const Stakes &All)
      : Whole(Whole), ID(ID), Running(Whole.Programs[ID]), All(All) {}

  void visitCircles(llvm::function_ref<void(const Circle &)> Visit) const {
    llvm::SmallMapVector<ModuleID, Circle, 4> Circles;
    for (const ModuleID In : Running.Modules)
      if (const Stake *Part = stakeOf(In))
        join(Circles[targetOf(In, *Part)], In, *Part);
    for (auto &[Target, Joined] : Circles) {
      Joined.In = ID;
      if (const Stake *Part = stakeOf(Target);
          Part != nullptr && Part->Best.Of != nullptr && Part->Best.Of->emits())
        Joined.Winner = Part->Best;
      Visit(Joined);
    }
  }

private:
  const Stake *stakeOf(ModuleID In) const {
    const auto Found = All.find(In);
    return Found == All.end() ? nullptr : &Found->second;
  }

  /// The scope that was searched when the module was first loaded.
  llvm::ArrayRef<ModuleID> scopeOf(ModuleID In) const {
    return *llvm::find_if(Running.Scopes, [In](const auto &Scope) {
      return llvm::is_contained(Scope, In);
    });
  }

  /// An executable exports only what it is told to, and what a library that its
  /// linker read defines or needs.
  bool exports(ModuleID In, const Stake &Part) const {
    const Module &Holder = Whole.Modules[In];
    if (!Part.Seen.Exported || Holder.Kind != FileKind::Executable ||
        Part.Seen.Listed || Holder.Command == nullptr)
      return Part.Seen.Exported;
    const llvm::ArrayRef<ModuleID> Read =
        Holder.Command->Uses == Linker::Bfd
            ? llvm::ArrayRef(Running.Scopes.front()).drop_front()
            : llvm::ArrayRef(Holder.Needs);
    return llvm::any_of(Read, [this](ModuleID Library) {
      const Stake *Other = stakeOf(Library);
      return Other != nullptr && (Other->Imports || Other->Seen.Exported);
    });
  }

  /// A reference asks for the version that it was linked against.
  llvm::StringRef versionWantedBy(ModuleID In, const Stake &Part) const {
    if (!Part.Imports)
      return Part.Seen.Version;
    for (const ModuleID Library : Whole.Modules[In].Needs)
      if (const Stake *Other = stakeOf(Library);
          Other != nullptr && Other->Seen.Exported)
        return Other->Seen.Version;
    return {};
  }

  /// The modules that could satisfy a reference from \p In, best first.
  auto exportersFor(ModuleID In, const Stake &Part) const {
    return llvm::make_filter_range(
        scopeOf(In), [this, Wanted = versionWantedBy(In, Part)](ModuleID From) {
          const Stake *Other = stakeOf(From);
          return Other != nullptr && exports(From, *Other) &&
                 (Wanted.empty() || Other->Seen.Version.empty() ||
                  Other->Seen.Version == Wanted);
        });
  }

  /// The module whose copy \p In uses. All that import a symbol from outside
  /// the build get one number that no module has.
  ModuleID targetOf(ModuleID In, const Stake &Part) const {
    if (!Part.Imports && !Part.Seen.Preemptible)
      return In;
    const auto Exporters = exportersFor(In, Part);
    return Exporters.empty() ? Whole.Modules.size() : *Exporters.begin();
  }

  void join(Circle &Joined, ModuleID In, const Stake &Part) const {
    llvm::append_range(Joined.Seats, Part.Seats);
    if (Joined.Winner.Of == nullptr && Part.Best.Of != nullptr &&
        Part.Best.Of->emits())
      Joined.Winner = Part.Best;
    if (!Part.Imports)
      return;
    for (const auto &[Rank, From] : llvm::enumerate(exportersFor(In, Part)))
      if (const Stake *Other = stakeOf(From);
          Rank != 0 && !Other->Seen.Preemptible)
        Joined.Bypassed.push_back(Other->Best);
  }

  const Product &Whole;
  ProgramID ID;
  const Program &Running;
  const Stakes &All;
};

} // namespace

std::vector<Mention> mentionsOf(const Catalog &Names, SymbolID Name) {
  std::vector<Mention> Mentions;
  const NamedSymbol &Named = Names.Symbols[Name];
  for (const Mention *Each :
       llvm::concat<const Mention *const>(Named.Definers, Named.Needers))
    if (!Names.isToolchain(Each->Object))
      Mentions.push_back(*Each);
  return Mentions;
}

void forEachCircle(const Product &Whole, const SymbolName &Name,
                   llvm::ArrayRef<Mention> Mentions,
                   llvm::function_ref<void(const Circle &)> Visit) {
  const Stakes All = findStakes(Whole, Name, Mentions);
  std::vector<ProgramID> Programs;
  for (const ModuleID ID : llvm::make_first_range(All))
    llvm::append_range(Programs, Whole.Users[ID]);
  llvm::sort(Programs);
  Programs.erase(llvm::unique(Programs), Programs.end());
  for (const ProgramID ID : Programs)
    Loader(Whole, ID, All).visitCircles(Visit);
}

bool hasKnownOrder(const Product &Whole, const Circle &Joined) {
  const Module &Root = Whole.Modules[Whole.Programs[Joined.In].Modules.front()];
  return Root.Origin == ModuleOrigin::Linked && Root.Doubt.empty();
}

std::string whyKept(const Product &Whole, const Circle &Joined,
                    const Seat &Loser) {
  const Seat &Winner = Joined.Winner;
  auto EmitsBesideLoser = [&Loser](const Seat &Each) {
    return Each.At.In == Loser.At.In && Each.Of->emits();
  };
  if (Winner.At.In != Loser.At.In &&
      llvm::any_of(Joined.Seats, EmitsBesideLoser))
    return llvm::formatv("the loader finds {0} before {1}",
                         Whole.nameOf(Winner.At.In), Whole.nameOf(Loser.At.In));
  if (!Loser.Of->emits())
    return llvm::formatv("{0} emits a copy and {1} does not",
                         Whole.describe(Winner.At), Whole.describe(Loser.At));
  if (Winner.Of->beats(*Loser.Of))
    return llvm::formatv("the symbol is strong in {0} and weak in {1}",
                         Whole.describe(Winner.At), Whole.describe(Loser.At));
  return llvm::formatv("{0} comes before {1} in the link of '{2}'",
                       Whole.describe(Winner.At), Whole.describe(Loser.At),
                       Whole.nameOf(Winner.At.In));
}

bool mayMeet(const Product &Whole, Placement A, Placement B) {
  return Whole.Modules[A.In].Origin != ModuleOrigin::Leftovers ||
         Whole.memberAt(A).Known == Certainty::NeverPulled ||
         Whole.memberAt(B).Known == Certainty::NeverPulled;
}

bool isDoubtful(const Product &Whole, Placement At) {
  return Whole.memberAt(At).Known > Certainty::AfterBlindSpot ||
         !Whole.Modules[At.In].Doubt.empty();
}

std::string doubtAbout(const Product &Whole, Placement At) {
  const Module &Holder = Whole.Modules[At.In];
  const Member &Held = Whole.memberAt(At);
  const std::string &Object = Whole.Names.Objects[Held.Object].Name;
  switch (Held.Known) {
  case Certainty::NeverPulled:
    return llvm::formatv("no link pulls {0} out of {1}",
                         llvm::sys::path::filename(Object),
                         llvm::sys::path::filename(Holder.Path));
  case Certainty::OneOfTwins:
  case Certainty::Guess:
    return llvm::formatv(
        "no link command says that '{0}' takes {1} for '{2}'",
        Whole.nameOf(At.In), Object,
        llvm::demangle(Whole.Names.Symbols[Held.PulledFor].Name));
  case Certainty::Sure:
  case Certainty::AfterBlindSpot:
    break;
  }
  return Holder.Doubt;
}

} // namespace odrscan::linking
