//===--- MemberFindings.cpp - One finding for a class and its members -----===//
// The rules about symbols and those about definitions work apart, so a class
// that differs can show once under each.
//===----------------------------------------------------------------------===//

#include "report/gate/Parts.h"
#include "report/rules/NearMiss.h"
#include "report/rules/SymbolRules.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"

namespace odrscan {
namespace {

/// A type of C differs under the rule declaration-mismatch.
bool isAboutType(const Finding &Found) {
  return Found.Broken == Rule::TypeMismatch ||
         (Found.Broken == Rule::DeclarationMismatch && Found.Symbol.empty());
}

void addAffected(Finding &Head, const Finding &Consequence) {
  std::vector<std::string> &Affected = Head.Affected;
  Affected.push_back(Consequence.Entity);
  llvm::append_range(Affected, Consequence.Affected);
  llvm::sort(Affected);
  Affected.erase(llvm::unique(Affected), Affected.end());
  addPart(Head, Consequence, /*Consequence=*/true);
}

/// A class whose member functions alone differ is a warning, unless units share
/// one that they declare with incompatible types, or one is undefined. That is
/// then the fault.
void foldIntoMembers(std::vector<Finding> &Findings) {
  llvm::StringMap<Finding *> ByClass;
  for (Finding &Each : Findings)
    if ((Each.Broken == Rule::DeclarationMismatch ||
         Each.Broken == Rule::UndefinedSymbol) &&
        Each.Level == Severity::Error)
      ByClass.try_emplace(linking::takeApart(Each.Symbol).Scope, &Each);
  std::vector<Finding> Left;
  std::vector<bool> Folded;
  for (const Finding &Each : Findings) {
    Finding *Member = ByClass.lookup(Each.Entity);
    Folded.push_back(Member != nullptr && Each.Broken == Rule::TypeMismatch &&
                     Each.Level < Severity::Error &&
                     std::ranges::includes(Member->Programs, Each.Programs));
    if (!Folded.back())
      continue;
    addAffected(*Member, Each);
    if (!Each.Causes.empty() &&
        (Member->Causes.empty() ||
         Member->Causes.front().Kind == linking::DeclarationCause)) {
      Member->Causes = Each.Causes;
      if (Member->Broken == Rule::UndefinedSymbol)
        Member->Help = {"keep '" + Each.Causes.front().Name +
                        "' from changing the members of '" + Each.Entity +
                        "', so that every unit declares the same ones"};
    }
  }
  for (auto [Each, IsFolded] : llvm::zip(Findings, Folded))
    if (!IsFolded)
      Left.push_back(std::move(Each));
  Findings = std::move(Left);
}

} // namespace

void foldIntoTypes(std::vector<Finding> &Findings) {
  foldIntoMembers(Findings);
  llvm::StringMap<size_t> Types;
  for (const auto &[At, Each] : llvm::enumerate(Findings))
    if (isAboutType(Each) && Each.Level == Severity::Error)
      for (const std::string &Name : llvm::concat<const std::string>(
               llvm::ArrayRef(Each.Entity), Each.Affected))
        Types.try_emplace(Name, At);
  llvm::StringMap<std::vector<std::string>> Programs;
  for (const auto &[Name, At] : Types)
    Programs[Name] = Findings[At].Programs;
  // The members of two classes of one name displace each other.
  auto IsMember = [&](const Finding &Each) {
    if (Each.Broken != Rule::ShadowedSymbol || Each.Causes.size() != 1)
      return false;
    const std::string &Class = Each.Causes.front().Name;
    return Each.Entity.starts_with(Class + "::") &&
           std::ranges::includes(Programs.lookup(Class), Each.Programs);
  };
  auto RootOf = [&](const Finding &Each) {
    // A unit in which the class has no virtual function emits no table for it.
    if (Each.Broken == Rule::UndefinedSymbol &&
        Each.Symbol.starts_with("_ZT")) {
      const llvm::StringRef Class =
          llvm::StringRef(Each.Entity).split(" for ").second;
      if (std::ranges::includes(Programs.lookup(Class), Each.Programs))
        return Types.find(Class);
    }
    const bool Follows = Each.Broken == Rule::DeclarationMismatch &&
                         !isAboutType(Each) && !Each.Causes.empty() &&
                         Each.Causes.front().Kind == linking::TypeCause;
    return Follows || IsMember(Each) ? Types.find(Each.Causes.front().Name)
                                     : Types.end();
  };
  for (const Finding &Each : Findings)
    if (const auto Root = RootOf(Each); Root != Types.end())
      addAffected(Findings[Root->second], Each);
  llvm::erase_if(Findings, [&](const Finding &Each) {
    return RootOf(Each) != Types.end();
  });
}

} // namespace odrscan
