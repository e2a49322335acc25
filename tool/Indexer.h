//===--- Indexer.h - From a build to its snapshot ---------------*- C++ -*-===//
// The analyzer parses and the report knows which variants meet. Neither sees
// the other, so the driver carries the requests for evidence between them.
//
// Evidence comes from lone parses, which are the reference. Where one
// contradicts a shared parse, the other units that hold what it refutes are
// parsed alone too, so that sharing cannot invent a finding. A unit is asked
// again only about a further entity, and is doubted only while its records are
// shared or reused ones, so the exchange ends.
//
// Stored evidence is reused only for the very request that it answered, so
// that the rules see what they would after a cold scan.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_INDEXER_H
#define ODRSCAN_TOOL_INDEXER_H

#include "analyzer/Scan.h"
#include "analyzer/reuse/Reuse.h"
#include "index/Journal.h"
#include "index/SnapshotBuilder.h"
#include "report/link/LinkModel.h"
#include "tool/Console.h"
#include <map>
#include <memory>
#include <set>
#include <vector>

namespace odrscan {

class Indexer {
public:
  /// Fills \p Index, which has its units and links, and \p Stored. Each new
  /// parse also goes to \p Finished, if that is given.
  Indexer(const Build &Input, const ScanOptions &Options, Console &Log,
          Snapshot &Index, StoredScan &Stored, Journal *Finished);

  /// Takes over each earlier parse that holds. Returns the other units that can
  /// be parsed, each with the reason.
  llvm::Expected<std::map<UnitID, std::string>> reuse(EarlierScan &Earlier,
                                                      Disk &Now);

  /// Leaves one of those units unparsed.
  void leave(UnitID ID, UnitState State, std::string Reason);

  /// Parses the rest of them. The snapshot gains only the states of the units,
  /// which keeps the process small while parsers fork from it.
  llvm::Error parse();

  /// Gives the snapshot the records as they came.
  llvm::Error load();

  /// Replays the links and adds the evidence that the rules need.
  llvm::Expected<std::unique_ptr<LinkModel>> complete();

  /// Whether it has run the parser at all.
  bool hasParsed() const { return HasParsed; }

  /// Whether a unit failed to give evidence, which another try might get.
  bool lacksEvidence() const { return LacksEvidence; }

private:
  llvm::Error parseWitnesses();
  std::vector<EvidenceRequest> newRequests();
  llvm::Error gather(llvm::ArrayRef<EvidenceRequest> Requests);
  llvm::Error parseDoubtedAlone();
  /// \p Keys are those that its evidence was asked for.
  llvm::Error accept(UnitOutcome Outcome, std::vector<Hash> Keys = {});

  const std::string &sourceOf(UnitID ID) const;

  const Build &Input;
  ScanOptions Options;
  Console &Log;
  Snapshot &Index;
  StoredScan &Stored;
  Journal *Finished;
  SnapshotBuilder Builder;
  std::unique_ptr<LinkModel> Links; ///< Null once the records have changed.
  /// The units to parse, each with the keys that it last gave evidence on.
  std::map<UnitID, std::vector<Hash>> Waiting;
  std::set<UnitID> Confirmed; ///< Units that this scan has parsed alone.
  std::set<UnitID>
      Doubted; ///< Units to parse alone, unless they are confirmed.
  std::map<UnitID, std::set<Hash>> Asked;
  bool HasParsed = false;
  bool Loaded = false;
  bool LacksEvidence = false;
};

} // namespace odrscan

#endif
