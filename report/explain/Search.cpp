#include "report/explain/Search.h"
#include "report/explain/Names.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Demangle/Demangle.h"
#include <set>

namespace odrscan {
namespace {

constexpr size_t MostSuggestions = 5;

llvm::DenseMap<Hash, Match> recordedNames(const Snapshot &Index) {
  llvm::DenseMap<Hash, Match> ByKey;
  auto Add = [&ByKey](Hash Key, llvm::StringRef Name, llvm::StringRef Symbol) {
    Match &Known = ByKey[Key];
    Known.Key = Key;
    if (Known.Name.empty())
      Known.Name = Name.empty() ? llvm::demangle(Symbol) : Name.str();
    if (Known.Symbol.empty())
      Known.Symbol = Symbol.str();
  };
  // The base-object variant of a constructor is no entity of its own.
  llvm::DenseSet<Hash> Aliases;
  for (const Reading &Read : Index.Readings)
    for (const Definition &Def : Read.Definitions) {
      if (!Def.Name.empty())
        Add(Def.Key, Def.Name, "");
      if (Def.BaseKey != 0 && Def.BaseKey != Def.Key)
        Aliases.insert(Def.BaseKey);
    }
  for (const Evidence &Account : Index.Evidences)
    if (Account.Key != ContextKey)
      Add(Account.Key, Account.Name, Account.Symbol);
  for (const UnitContent &Content : Index.Contents)
    for (const Symbol &Each : Content.Symbols.Named)
      if (const Hash Key = Each.key(); !Aliases.contains(Key))
        Add(Key, "", Each.Name);
  return ByKey;
}

std::vector<llvm::StringRef> similarRules(llvm::StringRef Query) {
  std::vector<llvm::StringRef> Names = ruleNames();
  llvm::erase_if(Names, [Query](llvm::StringRef Name) {
    return Name.edit_distance_insensitive(Query) > 3 &&
           !(Query.size() > 3 && Name.contains_insensitive(Query));
  });
  return Names;
}

} // namespace

Search::Search(const Snapshot &Index, const Report &Result) : Index(Index) {
  llvm::StringSet<> Names;
  for (auto &[Key, Known] : recordedNames(Index)) {
    Names.insert(Known.Name);
    Names.insert(Known.Symbol.empty() ? "" : llvm::demangle(Known.Symbol));
    Candidates.push_back(std::move(Known));
  }
  for (const Finding &Found : Result.Findings)
    for (const std::string &Name : llvm::concat<const std::string>(
             llvm::ArrayRef(Found.Entity), Found.Affected))
      if (Names.insert(Name).second)
        Candidates.push_back({.Name = Name});
  llvm::sort(Candidates, [](const Match &A, const Match &B) {
    return std::tie(A.Name, A.Key) < std::tie(B.Name, B.Key);
  });
}

std::vector<Match> Search::find(llvm::StringRef Query) const {
  const NameQuery Wanted(Query);
  const Hash Key = hashText(Wanted.text());
  const bool IsMangled = Wanted.text().starts_with("_Z");
  if (IsMangled) {
    const auto Known = std::ranges::find(Candidates, Key, &Match::Key);
    if (Known != Candidates.end() || !Index.variantsOf(Key).empty())
      return {{Key,
               Known != Candidates.end() ? Known->Name
                                         : llvm::demangle(Wanted.text()),
               Wanted.text().str()}};
  }
  std::vector<Match> Found;
  Fit Best = Fit::Glob;
  for (const Match &Each : Candidates) {
    Fit Own = Wanted.fitOf(Each.Name);
    // A linker spells types otherwise than Clang does.
    if (Own == Fit::None && Each.Symbol.starts_with("_Z"))
      Own = Wanted.fitOf(IsMangled ? Each.Symbol : llvm::demangle(Each.Symbol));
    if (Own < Best)
      Found.clear();
    Best = std::min(Best, Own);
    if (Own == Best)
      Found.push_back(Each);
  }
  return Found;
}

std::vector<std::string> Search::suggest(llvm::StringRef Query) const {
  const NameQuery Wanted(Query);
  std::set<std::tuple<unsigned, size_t, llvm::StringRef>> Close;
  for (const Match &Each : Candidates)
    if (const std::optional<unsigned> Distance = Wanted.distanceTo(Each.Name))
      Close.emplace(*Distance, Each.Name.size(), Each.Name);
  for (const llvm::StringRef Name : similarRules(Query))
    Close.emplace(0, 0, Name);
  std::vector<std::string> Names;
  for (const auto &[Distance, Size, Name] : Close)
    if (Names.size() < MostSuggestions)
      Names.push_back(Name.str());
  return Names;
}

} // namespace odrscan
