#include "report/rules/NearMiss.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include <cstdlib>

namespace odrscan::linking {
namespace {

/// Takes over a buffer that the demangler allocated.
std::string adopt(char *Buffer) {
  std::string Text = Buffer == nullptr ? "" : Buffer;
  std::free(Buffer);
  return Text;
}

/// A symbol does not say which namespaces are inline, so this goes by their
/// usual names: "__1", "__cxx11", "v3", "_V2", "abi7", "lts_20230802".
bool looksLikeVersion(llvm::StringRef Name) {
  const llvm::StringRef Stem = Name.rtrim("0123456789_");
  return Name.starts_with("__") ||
         (Stem.size() < Name.size() && llvm::isDigit(Name.back()) &&
          (llvm::is_contained({"v", "ver", "version", "abi", "api"},
                              Stem.substr(Stem.rfind('_') + 1).lower()) ||
           Name[Stem.size()] == '_'));
}

bool isNameCharacter(char C) { return llvm::isAlnum(C) || C == '_'; }

std::string withoutVersions(llvm::StringRef Text) {
  std::string Plain;
  while (!Text.empty()) {
    const llvm::StringRef Word = Text.take_while(isNameCharacter);
    if (Text.starts_with("[abi:")) {
      Text = Text.split(']').second;
    } else if (looksLikeVersion(Word) &&
               Text.drop_front(Word.size()).starts_with("::")) {
      Text = Text.drop_front(Word.size() + 2);
    } else {
      const size_t Length = std::max<size_t>(Word.size(), 1);
      Plain += Text.take_front(Length);
      Text = Text.drop_front(Length);
    }
  }
  return Plain;
}

std::string plainName(const NameParts &Parts) {
  return withoutVersions(Parts.Scope.empty() ? Parts.Base
                                             : Parts.Scope + "::" + Parts.Base);
}

std::optional<Miss> classify(llvm::StringRef Wanted, llvm::StringRef Defined) {
  const NameParts A = takeApart(Wanted);
  const NameParts B = takeApart(Defined);
  if (A.Mangled != B.Mangled) {
    if ((A.Mangled ? A : B).Signature.empty())
      return Wanted.contains("B5cxx11") || Defined.contains("B5cxx11")
                 ? Miss::StringABI
                 : Miss::Version;
    return A.Mangled ? Miss::DefinedAsC : Miss::DefinedAsCXX;
  }
  const bool Alike =
      withoutVersions(A.Signature) == withoutVersions(B.Signature);
  // The old ABI's string has an abbreviation, which is demangled differently.
  const bool OldString = llvm::StringRef(A.Signature).contains("std::string") ||
                         llvm::StringRef(B.Signature).contains("std::string");
  if (Wanted.contains("cxx11") != Defined.contains("cxx11") &&
      (Alike || OldString))
    return Miss::StringABI;
  if (Alike && withoutVersions(llvm::demangle(Wanted)) ==
                   withoutVersions(llvm::demangle(Defined)))
    return Miss::Version;
  // Any two global operators would be a near miss of each other.
  if (A.Scope.empty() && llvm::StringRef(A.Base).starts_with("operator"))
    return std::nullopt;
  return Miss::Signature;
}

} // namespace

NameParts takeApart(llvm::StringRef Symbol) {
  const std::string Name = Symbol.str();
  llvm::ItaniumPartialDemangler Demangler;
  if (!Symbol.starts_with("_Z") || Demangler.partialDemangle(Name.c_str()))
    return {.Base = Name};
  NameParts Parts{.Mangled = true};
  std::string Full;
  if (Demangler.isFunction()) {
    Full = adopt(Demangler.getFunctionName(nullptr, nullptr));
    Parts.Scope = adopt(Demangler.getFunctionDeclContextName(nullptr, nullptr));
    Parts.Base = adopt(Demangler.getFunctionBaseName(nullptr, nullptr));
    Parts.Signature = adopt(Demangler.getFunctionParameters(nullptr, nullptr));
  } else {
    Full = llvm::demangle(Name);
    const auto [Scope, Base] = llvm::StringRef(Full).rsplit("::");
    Parts.Scope = Base.empty() ? "" : Scope;
    Parts.Base = Base.empty() ? Scope : Base;
  }
  Parts.OfTemplate = llvm::StringRef(Parts.Scope).contains('<') ||
                     (Full.ends_with('>') && !Full.ends_with(Parts.Base));
  return Parts;
}

NearMisses::NearMisses(const Product &Whole) : Whole(Whole) {
  for (const auto &[ID, Named] : llvm::enumerate(Whole.Names.Symbols)) {
    if (Named.Definers.empty() || !isWritten(*Named.Definers.front()))
      continue;
    const NameParts Parts = takeApart(Named.Name);
    ByName[plainName(Parts)].push_back(ID);
    for (const Mention *Definer : Named.Definers)
      if (Definer->Is == Claim::Instantiation && Definer->Record != nullptr)
        addInstantiation(*Definer, Parts);
  }
  for (const Reading &File : Whole.Index.Readings)
    for (const Definition &Def : File.Definitions) {
      const llvm::StringRef Name = llvm::StringRef(Def.Name).split('(').first;
      if (Def.Link == Linkage::Internal)
        Internals[Name].insert(Def.Key);
      else if (Def.Origin == Form::Template && Def.Kind == EntityKind::Function)
        Templates.try_emplace(Name.ends_with(">") ? Name.rsplit('<').first
                                                  : Name,
                              Place{File.File, Def.Line, Def.Column});
    }
}

std::optional<Place> NearMisses::templateNamed(const NameParts &Wanted) const {
  const auto Found = Templates.find(plainName(Wanted));
  return Found == Templates.end() ? std::nullopt : std::optional(Found->second);
}

std::vector<const Mention *>
NearMisses::inOuterScopes(const NameParts &Wanted) const {
  std::vector<const Mention *> Found;
  for (NameParts Outer = Wanted; !Outer.Scope.empty();) {
    const size_t Last = Outer.Scope.rfind("::");
    Outer.Scope.resize(Last == std::string::npos ? 0 : Last);
    for (const SymbolID ID : ByName.lookup(plainName(Outer)))
      if (const NamedSymbol &Named = Whole.Names.Symbols[ID];
          Named.Needers.empty() &&
          takeApart(Named.Name).Signature == Wanted.Signature)
        llvm::append_range(Found, Named.Definers);
  }
  return Found;
}

llvm::ArrayRef<Hash> NearMisses::internalsNamed(const NameParts &Wanted) const {
  const auto Found = Internals.find(plainName(Wanted));
  return Found == Internals.end() ? llvm::ArrayRef<Hash>()
                                  : Found->second.getArrayRef();
}

void NearMisses::addInstantiation(const Mention &Definer,
                                  const NameParts &Parts) {
  Instances.try_emplace(Definer.Record->Pattern, &Definer);
  if (Parts.Scope.ends_with('>'))
    Instantiators[Parts.Scope].insert(Definer.Object);
}

llvm::ArrayRef<ObjectID>
NearMisses::instantiatorsOf(llvm::StringRef Class) const {
  const auto Found = Instantiators.find(Class);
  return Found == Instantiators.end() ? llvm::ArrayRef<ObjectID>()
                                      : Found->second.getArrayRef();
}

std::optional<NearMiss>
NearMisses::find(llvm::StringRef Wanted,
                 llvm::function_ref<bool(ObjectID)> IsAtHand) const {

  const auto Found = ByName.find(plainName(takeApart(Wanted)));
  if (Found == ByName.end())
    return std::nullopt;
  auto Rank = [&](const NearMiss &Each) {
    return std::pair(Each.Differs, !IsAtHand(Each.Definer->Object));
  };
  std::optional<NearMiss> Best;
  for (const SymbolID Other : Found->second) {
    const NamedSymbol &Named = Whole.Names.Symbols[Other];
    const std::optional<Miss> Differs =
        Named.Name == Wanted ? std::nullopt : classify(Wanted, Named.Name);
    for (const Mention *Definer : Named.Definers)
      if (Differs && (!Best || Rank({*Differs, Definer}) < Rank(*Best)))
        Best = {*Differs, Definer};
  }
  return Best;
}

} // namespace odrscan::linking
