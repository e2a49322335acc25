#include "report/gate/Subjects.h"
#include "report/gate/Names.h"
#include "report/rules/Faults.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace odrscan {
namespace {

Hash hashAll(const auto &Texts) {
  Hash State = 0;
  for (const std::string &Text : Texts)
    State = combine(State, hashText(Text));
  return State;
}

/// What an ID may be made of, the most lasting first.
using Traits = std::array<Hash, 4>;

Traits traitsOf(const Finding &F) {
  std::set<std::string> Names = {stableName(F.Entity)};
  for (const std::string &Name : F.Affected)
    Names.insert(stableName(Name));
  return {hashText(*Names.begin()), combine(hashAll(Names), F.Broken),
          hashText(F.At.File), hashAll(F.Programs)};
}

} // namespace

std::string subjectKeyOf(const Finding &Part) {
  return Part.Broken == Rule::SplitState ? Part.Entity + '\n' + Part.At.File
                                         : Part.Entity;
}

std::vector<Subject> subjectsOf(const Finding &Whole) {
  std::vector<Subject> Subjects;
  llvm::StringMap<size_t> Positions;
  llvm::StringSet<> Names;
  std::set<std::pair<size_t, Hash>> Seen;
  for (const Finding *Part : partsOf(Whole)) {
    const auto [Entry, IsNew] =
        Positions.try_emplace(subjectKeyOf(*Part), Subjects.size());
    if (IsNew)
      Subjects.push_back(
          {.Entity = Part->Entity, .Broken = Part->Broken, .Part = Part});
    Names.insert(Part->Entity);
    const size_t Position = Entry->second;
    Subject &Own = Subjects[Position];
    Own.Level = std::max(Own.Level, std::min(Part->Level, Whole.Level));
    for (const Side &One : Part->Sides)
      if (hasVariants(Part->Broken) && One.Role != linking::ReferenceRole &&
          Seen.emplace(Position, identityOf(One)).second)
        Own.Variants.push_back(&One);
  }
  for (const std::string &Entity : Whole.Affected)
    if (Names.insert(Entity).second)
      Subjects.push_back({.Entity = Entity, .Broken = Whole.Broken});
  return Subjects;
}

Hash identityOf(const Side &One) {
  if (One.Variant != 0)
    return One.Variant;
  return combine(hashText(One.At.File), One.At.Line, One.At.Column);
}

bool hasVariants(Rule Broken) {
  return Broken != Rule::UndefinedSymbol && !isHazard(Broken);
}

bool isHazard(Rule Broken) {
  return Broken == Rule::SplitState || Broken == Rule::InstructionSetLeak ||
         Broken == Rule::InitializationOrder;
}

/// An ID takes in no more than it needs to be unique, so that it stays the same
/// when a further unit or program meets the fault.
void assignIDs(std::vector<Finding> &Findings) {
  std::vector<Traits> Candidates;
  std::map<Hash, unsigned> Claims;
  for (const Finding &F : Findings) {
    Hash State = 0;
    for (Hash &Trait : Candidates.emplace_back(traitsOf(F)))
      ++Claims[Trait = State = combine(State, Trait)];
  }
  std::map<Hash, unsigned> Repeats;
  for (const auto &[F, Own] : llvm::zip_equal(Findings, Candidates)) {
    const auto *Unique =
        llvm::find_if(Own, [&](Hash Each) { return Claims[Each] == 1; });
    const Hash ID = Unique != Own.end()
                        ? *Unique
                        : combine(Own.back(), Repeats[Own.back()]++);
    F.ID = llvm::utohexstr(ID, /*LowerCase=*/true, /*Width=*/16);
  }
}

} // namespace odrscan
