#include "report/rules/Displacement.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

namespace odrscan::linking {
namespace {

bool isInline(const Definition &Def) {
  return Def.Link == Linkage::Shared &&
         (Def.Origin == Form::Plain || Def.Origin == Form::Specialization);
}

/// Adds the inline definitions of \p Name. An instance is left to the rule
/// specialization-mismatch, and C's inline is meant to have a strong twin.
void addInlineCopies(const Product &Whole, SymbolID Name, SymbolKind Kind,
                     std::vector<Mention> &Mentions) {
  const Hash Key = Whole.Names.Symbols[Name].Key;
  for (const Variant &Each : Whole.Index.variantsOf(Key)) {
    if (!isInline(*Each.Def))
      continue;
    for (const UnitID ID : Each.Units) {
      const SymbolTable &Table = Whole.Index.Contents[ID].Symbols;
      const MergedSymbol *Copy = findMerged(Table, Key);
      if (Copy == nullptr)
        Copy = findMerged(Table, Each.Def->BaseKey);
      if (Whole.Index.Units[ID].Lang == Language::CXX &&
          !std::ranges::binary_search(Table.Named,
                                      Whole.Names.Symbols[Name].Name.str(), {},
                                      &Symbol::Name))
        Mentions.push_back(
            {ID, Name, Copy != nullptr ? Claim::Merged : Claim::Unemitted,
             Copy != nullptr ? Copy->Visible : Each.Def->Visible, Kind});
    }
  }
}

/// The mentions that take part, or none if nothing can be displaced.
std::vector<Mention> findContenders(const Product &Whole, SymbolID Name) {
  const NamedSymbol &Named = Whole.Names.Symbols[Name];
  std::vector<Mention> Mentions;
  for (const Mention *Definer : Named.Definers)
    if (Definer->Is == Claim::Strong && isWritten(*Definer))
      Mentions.push_back(*Definer);
  if (Mentions.empty() || Whole.Names.isReplaceable(Name))
    return {};
  addInlineCopies(Whole, Name, Mentions.front().Kind, Mentions);
  Presence Count;
  for (const Mention &Each : Mentions)
    Count.add(Whole.Presences[Each.Object]);
  if (Count.Twice.none())
    return {};
  for (const Mention *Needer : Named.Needers)
    if (Whole.Presences[Needer->Object].Once.anyCommon(Count.Twice) &&
        !Whole.Names.isToolchain(Needer->Object))
      Mentions.push_back(*Needer);
  return Mentions;
}

bool isDisplaced(const Product &Whole, const Seat &Winner, const Seat &Loser) {
  const Mention &Kept = *Winner.Of;
  const Mention &Lost = *Loser.Of;
  const bool OneModule = Winner.At.In == Loser.At.In;
  if (!Lost.defines() || (OneModule && Kept.Object == Lost.Object) ||
      (!Whole.Names.isUnit(Kept.Object) && !Whole.Names.isUnit(Lost.Object)))
    return false;
  if (Kept.Is != Claim::Strong || Lost.Is != Claim::Strong)
    return Kept.Is == Claim::Strong || Lost.Is == Claim::Strong;
  const Module &Holder = Whole.Modules[Winner.At.In];
  return !OneModule || Holder.Origin == ModuleOrigin::LoneArchive ||
         (Holder.Command != nullptr && Holder.Command->AllowDuplicates);
}

std::string doubtOf(const Product &Whole, const Displacement &Pair) {
  const std::string Doubt = doubtAbout(Whole, Pair.Loser.At);
  return Doubt.empty() ? doubtAbout(Whole, Pair.Among.Winner.At) : Doubt;
}

} // namespace

Hash Displacement::identity(const Product &Whole, Rule Broken) const {
  return combine(static_cast<Hash>(Broken), Name, Among.Winner.Of->Object,
                 Loser.Of->Object, crossesModules(), Bypassed,
                 isDoubtful(Whole, Loser.At),
                 isDoubtful(Whole, Among.Winner.At));
}

void forEachDisplacement(const Product &Whole,
                         llvm::function_ref<void(const Displacement &)> Visit) {

  for (SymbolID Name = 0; Name < Whole.Names.Symbols.size(); ++Name) {
    auto Check = [&](const Circle &Joined, const Seat &Loser, bool Bypassed) {
      if (Joined.Winner.Of != nullptr &&
          isDisplaced(Whole, Joined.Winner, Loser) &&
          mayMeet(Whole, Joined.Winner.At, Loser.At))
        Visit({Name, Joined, Loser, Bypassed});
    };
    forEachCircle(Whole, {Whole.Names.Symbols[Name].Name},
                  findContenders(Whole, Name), [&Check](const Circle &Joined) {
                    for (const Seat &Each : Joined.Seats)
                      Check(Joined, Each, false);
                    for (const Seat &Each : Joined.Bypassed)
                      Check(Joined, Each, true);
                  });
  }
}

void describeDisplacement(const Product &Whole, const Displacement &Pair,
                          Symptom &New) {
  const Seat &Winner = Pair.Among.Winner;
  const bool Ordered = hasKnownOrder(Whole, Pair.Among);
  addRivals(Whole, New, *Winner.Of, *Pair.Loser.Of, Ordered);
  New.Draft.Notes.push_back(Ordered ? "the first is kept, because " +
                                          whyKept(Whole, Pair.Among, Pair.Loser)
                                    : "the link order is unknown");
  addDoubt(New.Draft, doubtOf(Whole, Pair));
}

const Definition *definitionOf(const Product &Whole, const Mention &Of) {
  auto Find = [&Whole](const Mention &Each) -> const Definition * {
    const std::optional<Variant> Copy = Whole.Index.definitionIn(
        Each.Object, Whole.Names.Symbols[Each.Name].Key);
    return Copy ? Copy->Def : nullptr;
  };
  if (!Whole.Names.isUnit(Of.Object))
    return nullptr;
  if (const Definition *Def = Find(Of))
    return Def;
  // A constructor or destructor has several symbols and one definition.
  const Hash Key = Whole.Names.Symbols[Of.Name].Key;
  for (const Mention &Twin : Whole.Names.Objects[Of.Object].Defines) {
    if (Of.Record == nullptr || Twin.Record == nullptr ||
        Twin.Record->At != Of.Record->At)
      continue;
    if (const Definition *Def = Find(Twin);
        Def != nullptr && Def->BaseKey != 0 && Def->Key != Key)
      return Def;
  }
  return nullptr;
}

Likeness likenessOf(const Product &Whole, const Mention &A, const Mention &B) {
  if (A.Object == B.Object)
    return Likeness::Alike;
  const Definition *First = definitionOf(Whole, A);
  const Definition *Second = definitionOf(Whole, B);
  if (First == nullptr || Second == nullptr)
    return Likeness::Unknown;
  if (First->Body != Second->Body || First->Meaning != Second->Meaning)
    return Likeness::Different;
  llvm::SetVector<Hash> Used(llvm::from_range, First->Internals);
  for (size_t Next = 0; Next < Used.size(); ++Next) {
    const std::optional<Variant> Left =
        Whole.Index.definitionIn(A.Object, Used[Next]);
    const std::optional<Variant> Right =
        Whole.Index.definitionIn(B.Object, Used[Next]);
    if (!Left || !Right)
      continue;
    if (Left->Def->variant() != Right->Def->variant())
      return Likeness::DifferentBeneath;
    Used.insert_range(Left->Def->Internals);
  }
  return Likeness::Alike;
}

bool isConstructedTwice(const Product &Whole, const Displacement &Pair) {
  const Mention &Kept = *Pair.Among.Winner.Of;
  const Mention &Lost = *Pair.Loser.Of;
  auto IsPlainVariable = [](const Mention &Of) {
    return Of.Is == Claim::Strong && Of.Kind == SymbolKind::Variable;
  };
  if (!Pair.crossesModules() || Pair.Bypassed || !IsPlainVariable(Kept) ||
      !IsPlainVariable(Lost))
    return false;
  return isDynamic(Kept) || isDynamic(Lost) ||
         likenessOf(Whole, Kept, Lost) == Likeness::Alike;
}

} // namespace odrscan::linking
