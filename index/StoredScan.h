//===--- StoredScan.h - What one scan leaves to the next --------*- C++ -*-===//
// Each parse is stored with all that it depends on, so that a later scan can
// tell whether it still holds. Its records have aliases for the build folders,
// which a snapshot does not.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_STOREDSCAN_H
#define ODRSCAN_INDEX_STOREDSCAN_H

#include "index/RecordStore.h"
#include "index/Root.h"
#include "llvm/ADT/ArrayRef.h"
#include <array>
#include <string>
#include <tuple>
#include <vector>

namespace odrscan {

/// A hash that is not a key here is the ID of a record, or 0.
struct StoredParse {
  std::string Source;
  /// The key of its parser and command, or 0 if the unit failed or was skipped.
  Hash Command = 0;
  bool Shared = false; ///< Whether it shared headers with other units.
  /// The files that it read, in a form that only its parser knows.
  std::vector<Hash> Inputs;
  std::vector<Hash> Readings;
  Hash Content = 0;        ///< A UnitContent, less its readings.
  std::vector<Hash> Asked; ///< The keys of the entities that Evidence covers.
  Hash Evidence = 0;       ///< A list of Evidence, all from unit 0.

  /// The lists of IDs that name all its records, the inputs first.
  std::array<llvm::ArrayRef<Hash>, 4> records() const {
    const auto IfAny = [](const Hash &ID) {
      return llvm::ArrayRef(&ID, ID != 0 ? 1 : 0);
    };
    return {Inputs, Readings, IfAny(Content), IfAny(Evidence)};
  }

  static auto fields(auto &P) {
    return std::tie(P.Source, P.Command, P.Shared, P.Inputs, P.Readings,
                    P.Content, P.Asked, P.Evidence);
  }
};

/// A machine's part of a scan.
struct Shard {
  uint32_t Number = 0;         ///< From 1.
  uint32_t Count = 0;          ///< 0 if the scan is whole.
  std::vector<uint32_t> Units; ///< Their IDs, sorted.

  static auto fields(auto &S) { return std::tie(S.Number, S.Count, S.Units); }
};

/// How a database holds a list of parses.
struct Packing {
  std::vector<Hash> Parses; ///< The IDs of their records.
  /// With those and all that they name. Empty before format 3.
  std::vector<Hash> Packs;
};

struct StoredScan {
  /// Stands for the code that made the records. No other may reuse them.
  Hash Parser = 0;
  std::vector<Alias> Aliases;
  Shard Part;
  std::vector<StoredParse> Parses; ///< One for each unit.
  RecordStore Records;             ///< May hold more than the parses need.
  Packing Packed;
  /// What the rules made of the scan, in a form that only its parser knows.
  std::string Judgment;
  /// Stands for all that the judgment depends on. 0 if it is not to be reused.
  Hash Basis = 0;

  /// Adds the parses to the records as they are now, and returns their IDs.
  std::vector<Hash> putParses() {
    std::vector<Hash> IDs;
    IDs.reserve(Parses.size());
    for (const StoredParse &Each : Parses)
      IDs.push_back(Records.put(Each));
    return IDs;
  }
};

} // namespace odrscan

#endif
