#include "report/rules/SymbolRules.h"
#include "report/compare/Comparison.h"
#include "report/rules/Rules.h"
#include "report/rules/Switches.h"
#include "llvm/ADT/STLExtras.h"
#include <map>
#include <set>

namespace odrscan {
namespace linking {
namespace {

Symptoms findSymptoms(const LinkModel &Links) {
  const Product &Whole = Links.product();
  Symptoms Found(Whole);
  findDuplicateSymbols(Whole, Found);
  forEachDisplacement(Whole, [&](const Displacement &Pair) {
    if (isConstructedTwice(Whole, Pair))
      reportDoubleConstruction(Whole, Pair, Found);
    else
      reportShadowing(Whole, Pair, Found);
  });
  findShadowedMembers(Whole, Found);
  findUndefinedSymbols(Whole, Found);
  findDeclarationMismatches(Links, Found);
  return Found;
}

/// The first pair of each kind stands for the rest, which saves their parses.
std::map<std::pair<Hash, Hash>, Rivals> findWitnesses(Symptoms &Found) {
  std::map<std::pair<Hash, Hash>, Rivals> Witnesses;
  for (const Symptom &Each : Found.all())
    if (const std::optional<Rivals> &Pair = Each.Compared)
      Witnesses.try_emplace({Pair->Key, Pair->Variants}, *Pair);
  return Witnesses;
}

/// Adds what the evidence shows, which may be that only the form differs.
void refine(Symptom &Seen, const Comparison &Result) {
  Finding &Draft = Seen.Draft;
  Draft.Level = std::min(Draft.Level, Result.Level);
  Draft.Key = Seen.Compared->Key;
  for (const auto &[Shown, Excerpts] : llvm::zip(Draft.Sides, Result.Excerpts))
    if (!Excerpts.empty())
      Shown.Excerpts = Excerpts;
  llvm::append_range(Draft.Notes, Result.Notes);
  if (Draft.Broken == Rule::DeclarationMismatch && !Result.Help.empty())
    Draft.Help = Result.Help;
  Draft.Causes = Result.Causes;
  for (const Cause &Behind : Draft.Causes)
    Seen.Faults.push_back(nameOf(Draft.Broken).str() + " " + Behind.Name);
}

/// With no macro behind it, a declaration that is written apart is the cause.
void blameDeclaration(Finding &Found) {
  if (Found.Broken != Rule::DeclarationMismatch || !Found.Causes.empty() ||
      Found.Symbol.empty() || Found.Sides[0].At == Found.Sides[1].At)
    return;
  auto Clause = [](const Side &Each) {
    return "'" + Each.Excerpts.front().Text + "' at " + spell(Each.At);
  };
  Found.Causes.push_back({DeclarationCause.str(), Found.Entity,
                          "'" + Found.Entity + "' is " +
                              Clause(Found.Sides[0]) + " and " +
                              Clause(Found.Sides[1]),
                          Found.Sides[1].At});
}

} // namespace
} // namespace linking

std::vector<EvidenceRequest> symbolEvidence(const Snapshot & /*Index*/,
                                            const LinkModel &Links) {
  using namespace linking;
  std::map<UnitID, std::set<Hash>> Wanted;
  Symptoms Found = findSymptoms(Links);
  for (const auto &[Kind, Pair] : findWitnesses(Found))
    for (const UnitID ID : {Pair.First, Pair.Second})
      Wanted[ID].insert(Pair.Key);
  requestSwitches(Found, Wanted);
  std::vector<EvidenceRequest> Requests;
  Requests.reserve(Wanted.size());
  for (const auto &[ID, Keys] : Wanted)
    Requests.push_back({ID, {Keys.begin(), Keys.end()}});
  return Requests;
}

std::vector<Finding> checkSymbols(const Snapshot &Index,
                                  const LinkModel &Links) {
  using namespace linking;
  Symptoms Found = findSymptoms(Links);
  Comparer Copies(Index);
  std::map<std::pair<Hash, Hash>, Comparison> Results;
  for (const auto &[Kind, Pair] : findWitnesses(Found))
    Results[Kind] = Copies.compare(Pair.Key, Pair.First, Pair.Second);
  for (Symptom &Each : Found.all())
    if (const std::optional<Rivals> &Pair = Each.Compared)
      refine(Each, Results.at({Pair->Key, Pair->Variants}));
  blameSwitches(Index, Found);
  std::vector<Finding> Findings = std::move(Found).fold();
  llvm::for_each(Findings, blameDeclaration);
  return Findings;
}

} // namespace odrscan
