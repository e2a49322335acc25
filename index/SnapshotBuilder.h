//===--- SnapshotBuilder.h - Collect the units' records ---------*- C++ -*-===//
// Nearly all of a unit's readings are other units' too. They are recognized by
// their IDs, and decoded once.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_SNAPSHOTBUILDER_H
#define ODRSCAN_INDEX_SNAPSHOTBUILDER_H

#include "index/Snapshot.h"
#include "index/StoredScan.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Error.h"
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace odrscan {

class SnapshotBuilder {
public:
  /// \p Index has its units, and none of their content yet.
  SnapshotBuilder(Snapshot &Index, StoredScan &Stored);

  /// Gives every unit the records of its stored parse, and finishes.
  llvm::Error loadAll();

  /// Replaces those of unit \p ID, whose stored parse has changed since.
  llvm::Error reload(UnitID ID);

  /// Drops the records of unit \p ID, if it has any.
  void fail(UnitID ID, std::string Reason);

  /// Replaces the evidence from each of \p Witnesses by that of its stored
  /// parse.
  llvm::Error loadEvidence(const std::set<UnitID> &Witnesses);

  /// Makes the snapshot ready for queries, and independent of the order in
  /// which the records came. Call it again after any change but new evidence.
  void finish();

  /// The units that hold a variant which has been taken from another unit
  /// since the last call. Call finish() first.
  std::set<UnitID> takeSuspects();

private:
  template <typename T> llvm::Error get(Hash ID, T &Into);
  llvm::Error loadReadings(llvm::ArrayRef<StoredParse> Parses);
  llvm::Error loadContent(UnitID ID);
  void noteRefuted(const UnitContent &Old, const UnitContent &New);

  Snapshot &Index;
  StoredScan &Stored;
  llvm::DenseMap<Hash, uint32_t> Positions; ///< Of the readings, by ID.
  std::set<std::pair<Hash, Hash>> Refuted;  ///< Keys and their variants.
};

} // namespace odrscan

#endif
