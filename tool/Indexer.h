//===--- Indexer.h - From a build to its snapshot ---------------*- C++ -*-===//
// The analyzer parses and the report knows which variants meet. Neither sees
// the other, so the driver carries the requests for evidence between them.
//
// Evidence comes from lone parses, which are the reference. Where one
// contradicts a shared parse, the other units that hold what it refutes are
// parsed alone too, so that sharing cannot invent a finding. A unit is asked
// again only about a further entity, and is doubted only while its records are
// shared ones, so the exchange ends.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_INDEXER_H
#define ODRSCAN_TOOL_INDEXER_H

#include "analyzer/Scan.h"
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
  /// Fills \p Index, and takes the links of \p Input for it.
  Indexer(Build &Input, const ScanOptions &Options, Console &Log,
          Snapshot &Index);

  /// Parses every unit. The snapshot then holds the records as they came.
  llvm::Error parse();

  /// Replays the links and adds the evidence that the rules need.
  llvm::Expected<std::unique_ptr<LinkModel>> complete();

private:
  std::vector<EvidenceRequest> newRequests();
  llvm::Error gather(llvm::ArrayRef<EvidenceRequest> Requests);
  llvm::Error parseDoubtedAlone();
  llvm::Error acceptFirst(UnitOutcome Outcome);
  llvm::Error acceptLone(UnitOutcome Outcome);
  const std::string &sourceOf(UnitID ID) const;

  const Build &Input;
  ScanOptions Options;
  Console &Log;
  Snapshot &Index;
  SnapshotBuilder Builder;
  std::unique_ptr<LinkModel> Links; ///< Null once the records have changed.
  std::set<UnitID> Shared;  ///< Units whose records come from a shared parse.
  std::set<UnitID> Doubted; ///< Units to parse alone, if they are shared.
  std::map<UnitID, std::set<Hash>> Asked;
};

} // namespace odrscan

#endif
