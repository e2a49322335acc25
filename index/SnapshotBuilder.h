//===--- SnapshotBuilder.h - Collect the units' records ---------*- C++ -*-===//
// Records arrive in any order, and nearly all of a unit's readings are known
// already. Those are recognized by the hash of their bytes and never decoded.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_SNAPSHOTBUILDER_H
#define ODRSCAN_INDEX_SNAPSHOTBUILDER_H

#include "index/Snapshot.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Error.h"
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace odrscan {

class SnapshotBuilder {
public:
  explicit SnapshotBuilder(Snapshot &Index) : Index(Index) {}

  /// Gives unit \p ID its first records.
  llvm::Error add(UnitID ID, UnitRecords Records);

  /// Gives unit \p ID other records. Returns whether they differ.
  llvm::Expected<bool> replace(UnitID ID, UnitRecords Records);

  /// Drops the records of unit \p ID, if it has any.
  void fail(UnitID ID, std::string Reason);

  /// \p Gathered replaces all earlier evidence from the units that gave it.
  void addEvidence(std::vector<Evidence> Gathered);

  /// Makes the snapshot ready for queries, and independent of the order in
  /// which the records came. Call it again after any change but new evidence.
  void finish();

  /// The units that hold a variant which replace() has taken from another unit
  /// since the last call. Call finish() first.
  std::set<UnitID> takeSuspects();

private:
  void noteRefuted(const UnitContent &Old, const UnitContent &New);

  Snapshot &Index;
  llvm::DenseMap<Hash, uint32_t> Positions; ///< Of the readings, by content.
  std::set<std::pair<Hash, Hash>> Refuted;  ///< Keys and their variants.
};

} // namespace odrscan

#endif
