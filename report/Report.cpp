#include "report/Report.h"
#include "report/rules/Hazards.h"
#include "report/rules/Rules.h"
#include "report/rules/SymbolRules.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <algorithm>
#include <map>

namespace odrscan {
namespace {

bool comesBefore(const Finding &A, const Finding &B) {
  if (A.Level != B.Level)
    return A.Level > B.Level;
  const auto Rank = [](const Finding &F) {
    return std::tie(F.At, F.Broken, F.Entity, F.Symbol, F.Programs, F.Message);
  };
  if (Rank(A) != Rank(B))
    return Rank(A) < Rank(B);
  return std::ranges::lexicographical_compare(A.Sides, B.Sides, {},
                                              &Side::Units, &Side::Units);
}

/// What a finding is about. It holds no line and no checkout's path.
Hash subjectOf(const Finding &F) {
  return combine(hashText(nameOf(F.Broken)),
                 hashText(F.Symbol.empty() ? F.Entity : F.Symbol));
}

/// Tells apart the findings that have one subject.
Hash circumstancesOf(const Finding &F) {
  Hash State = hashText(F.At.File);
  for (const std::string &Program : F.Programs)
    State = combine(State, hashText(Program));
  return State;
}

/// An ID takes in no more than it needs to be unique, so that it stays the same
/// when a further unit or program meets the fault.
void assignIDs(std::vector<Finding> &Findings) {
  std::map<Hash, unsigned> Namesakes;
  for (const Finding &F : Findings)
    ++Namesakes[subjectOf(F)];
  std::map<Hash, unsigned> Repeats;
  for (Finding &F : Findings) {
    Hash ID = subjectOf(F);
    if (Namesakes[ID] > 1) {
      ID = combine(ID, circumstancesOf(F));
      ID = combine(ID, Repeats[ID]++);
    }
    F.ID = llvm::utohexstr(ID, /*LowerCase=*/true, /*Width=*/16);
  }
}

} // namespace

size_t Report::count(Severity Level) const {
  return std::ranges::count(Findings, Level, &Finding::Level);
}

size_t Report::count(UnitState State) const {
  return std::ranges::count(Units, State, &Unit::State);
}

std::vector<Finding> applyRules(const Snapshot &Index, const LinkModel &Links) {
  std::vector<Finding> Findings = compareDefinitions(Index, Links);
  llvm::move(checkSymbols(Index, Links), std::back_inserter(Findings));
  foldIntoTypes(Findings);
  llvm::move(checkHazards(Links, Findings), std::back_inserter(Findings));
  return Findings;
}

Report makeReport(const Snapshot &Index, const LinkModel &Links,
                  std::vector<Finding> Findings) {
  llvm::sort(Findings, comesBefore);
  assignIDs(Findings);
  return {Index.Units, std::move(Findings), Links.gaps(), Links.inferred()};
}

} // namespace odrscan
