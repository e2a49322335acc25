#include "report/link/Infer.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringSet.h"
#include <algorithm>
#include <map>

namespace odrscan::linking {
namespace {

/// Collects the units that one root needs, transitively.
class Closure {
public:
  Closure(const Product &Whole, const llvm::DenseSet<UnitID> &Mains,
          UnitID Root)
      : Whole(Whole), Mains(Mains), Root(Whole.Index.Units[Root]),
        RootWords(llvm::from_range, this->Root.Arguments) {
    Result.Path = this->Root.Source;
    Result.Origin = ModuleOrigin::Inferred;
    add({.Object = Root});
  }

  /// What has one definer comes first, since it may settle the rest.
  Module complete() && {
    while (!Fresh.empty() || !Ambiguous.empty()) {
      std::deque<Need> &From = Fresh.empty() ? Ambiguous : Fresh;
      const bool MayGuess = Fresh.empty();
      const Need Next = From.front();
      From.pop_front();
      satisfy(Next, MayGuess);
    }
    return std::move(Result);
  }

private:
  struct Need {
    const Mention *Reference = nullptr;
    bool ByGuess = false;
  };

  void add(const Member &New) {
    Result.Members.push_back(New);
    const ObjectFile &Object = Whole.Names.Objects[New.Object];
    for (const Mention &Definer : Object.Defines)
      Defined.insert(Definer.Name);
    for (const Mention &Reference : Object.Needs)
      if (Reference.Is == Claim::Needed)
        Fresh.push_back({&Reference, New.Known == Certainty::Guess});
  }

  /// The units with the strongest definitions of \p Name.
  std::vector<UnitID> definersOf(SymbolID Name) const {
    std::vector<UnitID> Units;
    const Mention *Best = nullptr;
    for (const Mention *Definer : Whole.Names.Symbols[Name].Definers) {
      const ObjectID ID = Definer->Object;
      if (!Whole.Names.isUnit(ID) ||
          (Mains.contains(ID) &&
           Mains.contains(Result.Members.front().Object)) ||
          Whole.Index.Units[ID].Configuration != Root.Configuration ||
          (Best != nullptr && Best->beats(*Definer)))
        continue;
      if (Best == nullptr || Definer->beats(*Best))
        Units.clear();
      Best = Definer;
      Units.push_back(ID);
    }
    return Units;
  }

  auto likeness(UnitID ID) const {
    const Unit &Other = Whole.Index.Units[ID];
    auto IsShared = [this](const std::string &Word) {
      return RootWords.contains(Word);
    };
    return std::pair(llvm::count_if(Other.Arguments, IsShared),
                     std::ranges::mismatch(Other.Output, Root.Output).in1 -
                         Other.Output.begin());
  }

  void satisfy(const Need &Next, bool MayGuess) {
    const Mention &Reference = *Next.Reference;
    if (Defined.contains(Reference.Name))
      return;
    // A unit that replaces malloc or operator new is not needed by their users.
    if (Reference.Record->DeclaredByToolchain ||
        Whole.Names.isReplaceable(Reference.Name))
      return;
    const std::vector<UnitID> Units = definersOf(Reference.Name);
    if (Whole.Names.Symbols[Reference.Name].Definers.empty())
      Result.Undefined.push_back({Reference.Name, &Reference});
    if (Units.empty())
      return;
    if (Units.size() > 1 && !MayGuess) {
      Ambiguous.push_back(Next);
      return;
    }
    const UnitID Chosen = *std::ranges::max_element(
        Units, {}, [this](UnitID ID) { return likeness(ID); });
    const bool OneSource = llvm::all_of(Units, [&](UnitID ID) {
      return Whole.Index.Units[ID].Source == Whole.Index.Units[Chosen].Source;
    });
    Certainty Known =
        Units.size() > 1 ? Certainty::OneOfTwins : Certainty::Sure;
    if (Next.ByGuess || !OneSource)
      Known = Certainty::Guess;
    add({.Object = Chosen, .PulledFor = Reference.Name, .Known = Known});
  }

  const Product &Whole;
  const llvm::DenseSet<UnitID> &Mains;
  const Unit &Root;
  llvm::StringSet<> RootWords;
  Module Result;
  llvm::DenseSet<SymbolID> Defined;
  std::deque<Need> Fresh;
  std::deque<Need> Ambiguous;
};

llvm::DenseSet<UnitID> findMains(const Catalog &Names) {
  llvm::DenseSet<UnitID> Mains;
  if (const std::optional<SymbolID> Main = Names.find("main"))
    for (const Mention *Definer : Names.Symbols[*Main].Definers)
      if (Names.isUnit(Definer->Object))
        Mains.insert(Definer->Object);
  return Mains;
}

void addWholeBuild(Product &Whole) {
  std::map<std::string, Module> Configurations;
  for (const auto &[ID, Source] : llvm::enumerate(Whole.Index.Units))
    Configurations[Source.Configuration].Members.push_back(
        {.Object = static_cast<UnitID>(ID)});
  for (auto &[Name, Library] : Configurations) {
    Library.Path = Name.empty() ? "library" : "library (" + Name + ")";
    Library.Kind = FileKind::Archive;
    Library.Origin = ModuleOrigin::WholeBuild;
    Whole.Modules.push_back(std::move(Library));
  }
}

} // namespace

void inferModules(Product &Whole) {
  const llvm::DenseSet<UnitID> Mains = findMains(Whole.Names);
  const bool NoLinks = Whole.Index.Links.Links.empty();
  if (NoLinks && Mains.empty()) {
    addWholeBuild(Whole);
    return;
  }

  std::vector<bool> Placed(Whole.Names.Objects.size());
  auto MarkPlaced = [&Placed](const Module &Holder) {
    for (const Member &Each : Holder.Members)
      Placed[Each.Object] = true;
  };
  llvm::for_each(Whole.Modules, MarkPlaced);
  auto AddClosure = [&](UnitID Root) -> Module & {
    Whole.Modules.push_back(Closure(Whole, Mains, Root).complete());
    MarkPlaced(Whole.Modules.back());
    return Whole.Modules.back();
  };

  const auto Units = llvm::seq<UnitID>(Whole.Index.Units.size());
  for (const UnitID ID : Units)
    if (Mains.contains(ID) && !Placed[ID])
      AddClosure(ID);
  // A test that registers itself is needed by nothing, but still has to be
  // linked with what it needs.
  for (const UnitID ID : Units) {
    const Unit &Source = Whole.Index.Units[ID];
    if (!NoLinks || Placed[ID] || Source.State != UnitState::Parsed)
      continue;
    Module &Loose = AddClosure(ID);
    Loose.Kind = FileKind::Object;
    Loose.Doubt = "no main needs " + Source.Source + ", so it may be unused";
  }
}

} // namespace odrscan::linking
