#include "report/link/Catalog.h"
#include "llvm/ADT/STLExtras.h"
#include <algorithm>

namespace odrscan::linking {
namespace {

Claim claimOf(Binding Bind) {
  switch (Bind) {
  case Binding::Strong:
    return Claim::Strong;
  case Binding::Weak:
    return Claim::Weak;
  case Binding::Common:
    return Claim::Common;
  case Binding::Instantiation:
    return Claim::Instantiation;
  case Binding::Needed:
    return Claim::Needed;
  case Binding::NeededWeak:
    break;
  }
  return Claim::NeededWeak;
}

/// To a linker, marked, instantiated and merged definitions are all just weak.
Claim strengthOf(Claim Is) {
  return Is == Claim::Instantiation || Is == Claim::Merged ? Claim::Weak : Is;
}

void add(ObjectFile &Object, const Mention &Entry) {
  (Entry.defines() ? Object.Defines : Object.Needs).push_back(Entry);
}

} // namespace

bool Mention::beats(const Mention &Earlier) const {
  return strengthOf(Is) < strengthOf(Earlier.Is);
}

bool isAllocationFunction(llvm::StringRef Symbol) {
  return llvm::is_contained({"_Znw", "_Zna", "_Zdl", "_Zda"},
                            Symbol.take_front(4));
}

Catalog::Catalog(const Snapshot &Index) {
  for (const auto &[Source, Content] : llvm::zip(Index.Units, Index.Contents))
    addUnit(Source, Content.Symbols);
  for (const Prebuilt &File : Index.Links.Prebuilts)
    addPrebuilt(File);
  for (const Link &Command : Index.Links.Links) {
    for (const std::string &Name :
         llvm::concat<const std::string>(Command.Required, Command.Wrapped))
      intern(Name);
    for (const ExportPattern &Pattern : llvm::concat<const ExportPattern>(
             Command.VersionScript, Command.DynamicList))
      if (!Pattern.Demangled)
        intern(Pattern.Text);
    for (const std::string &Name : Command.Wrapped)
      WrapperNames.push_back("__wrap_" + Name);
  }
  for (const std::string &Name : WrapperNames)
    intern(Name);

  for (const auto &[ID, Content] : llvm::enumerate(Index.Contents))
    addMerged(ID, Content.Symbols);
  for (const ObjectFile &Object : Objects) {
    for (const Mention &Entry : Object.Defines)
      Symbols[Entry.Name].Definers.push_back(&Entry);
    for (const Mention &Entry : Object.Needs)
      Symbols[Entry.Name].Needers.push_back(&Entry);
  }
}

std::optional<SymbolID> Catalog::find(Hash Key) const {
  const auto Found = Numbers.find(Key);
  return Found == Numbers.end() ? std::nullopt : std::optional(Found->second);
}

bool Catalog::isReplaceable(SymbolID ID) const {
  const NamedSymbol &Named = Symbols[ID];
  if (Named.Name == "main" || isAllocationFunction(Named.Name))
    return true;
  return llvm::any_of(Named.Definers, [this](const Mention *Definer) {
    return isToolchain(Definer->Object);
  });
}

SymbolID Catalog::intern(llvm::StringRef Name) {
  const Hash Key = hashText(Name);
  const auto [Entry, IsNew] = Numbers.try_emplace(Key, Symbols.size());
  if (IsNew)
    Symbols.push_back({.Name = Name, .Key = Key});
  return Entry->second;
}

void Catalog::addUnit(const Unit &Source, const SymbolTable &Table) {
  const auto ID = static_cast<ObjectID>(Objects.size());
  ObjectFile &Object = Objects.emplace_back();
  Object.Name = Source.Output.empty() ? Source.Source : Source.Output;
  for (const Symbol &Entry : Table.Named)
    add(Object, {ID, intern(Entry.Name), claimOf(Entry.Bind), Entry.Visible,
                 Entry.Kind, &Entry});
  std::ranges::sort(Object.Needs, {}, [&Source](const Mention &Need) {
    const Place &At = Need.Record->At;
    return std::tuple(At.File != Source.Source, At.Line, At.Column,
                      Need.Record);
  });
}

void Catalog::addPrebuilt(const Prebuilt &File) {
  FirstObjects[&File] = Objects.size();
  for (const PrebuiltObject &Part : File.Objects) {
    const auto ID = static_cast<ObjectID>(Objects.size());
    ObjectFile &Object = Objects.emplace_back();
    Object.Name =
        Part.Name.empty() ? File.Path : File.Path + "(" + Part.Name + ")";
    Object.From = &File;
    for (const PrebuiltSymbol &Entry : Part.Symbols)
      add(Object, {ID, intern(Entry.Name), claimOf(Entry.Bind), Entry.Visible,
                   Entry.Kind});
  }
}

void Catalog::addMerged(ObjectID ID, const SymbolTable &Table) {
  for (const MergedSymbol &Copy : Table.Merged)
    if (const std::optional<SymbolID> Name = find(Copy.Key))
      add(Objects[ID], {ID, *Name, Claim::Merged, Copy.Visible, Copy.Kind});
}

const MergedSymbol *findMerged(const SymbolTable &Table, Hash Key) {
  const auto Found =
      std::ranges::equal_range(Table.Merged, Key, {}, &MergedSymbol::Key);
  return Found.empty() ? nullptr : &Found.front();
}

} // namespace odrscan::linking
