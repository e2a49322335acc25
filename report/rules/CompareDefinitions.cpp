//===--- CompareDefinitions.cpp - From disputes to findings ---------------===//

#include "report/compare/Describe.h"
#include "report/compare/Fold.h"
#include "report/rules/InternalReference.h"
#include "report/rules/Rules.h"
#include "report/rules/SymbolRules.h"
#include <set>

namespace odrscan {

std::vector<EvidenceRequest> missingEvidence(const Snapshot &Index,
                                             const LinkModel &Links) {
  std::map<UnitID, std::set<Hash>> Missing;
  auto Need = [&](UnitID ID, Hash Key) {
    if (Index.evidenceFrom(ID, Key) == nullptr)
      Missing[ID].insert(Key);
  };
  for (const Dispute &Case : findDisputes(Index, Links)) {
    if (Case.Parties.size() > 1)
      for (const Party &Side : Case.Parties)
        Need(Side.Witness, Case.Key);
    for (const UnitID ID : stateWitnesses(Case, Index))
      Need(ID, Case.Key);
  }
  for (const EvidenceRequest &Request : symbolEvidence(Index, Links))
    for (const Hash Key : Request.Keys)
      Need(Request.From, Key);
  std::vector<EvidenceRequest> Requests;
  for (const auto &[ID, Keys] : Missing)
    Requests.push_back({ID, {Keys.begin(), Keys.end()}});
  return Requests;
}

std::vector<Finding> compareDefinitions(const Snapshot &Index,
                                        const LinkModel &Links) {
  const std::vector<Dispute> Disputes = findDisputes(Index, Links);
  CopyFinder Copies(Index);
  std::vector<Fault> Faults = findFaults(Disputes, Copies);
  std::vector<const Dispute *> Reported;
  for (const Fault &Found : Faults)
    if (!Found.Case->Referrers.empty() && Found.Worst.Level == Severity::Error)
      Reported.push_back(Found.Case);
  std::vector<Finding> Findings =
      checkInternalReferences(Disputes, Reported, Copies);
  for (const Fault *Head : fold(Faults))
    Findings.push_back(describeFault(*Head, Copies));
  return Findings;
}

} // namespace odrscan
