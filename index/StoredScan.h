//===--- StoredScan.h - What one scan leaves to the next --------*- C++ -*-===//
// Each parse is stored with all that it depends on, so that a later scan can
// tell whether it still holds. Its records have aliases for the build folders,
// which a snapshot does not.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_STOREDSCAN_H
#define ODRSCAN_INDEX_STOREDSCAN_H

#include "index/RecordStore.h"
#include "index/Root.h"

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

  /// The IDs of all its records.
  std::vector<Hash> parts() const {
    std::vector<Hash> All = Inputs;
    All.insert(All.end(), Readings.begin(), Readings.end());
    for (const Hash ID : {Content, Evidence})
      if (ID != 0)
        All.push_back(ID);
    return All;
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

struct StoredScan {
  /// Stands for the code that made the records. No other may reuse them.
  Hash Parser = 0;
  std::vector<Alias> Aliases;
  Shard Part;
  std::vector<StoredParse> Parses; ///< One for each unit.
  RecordStore Records;             ///< May hold more than the parses need.
};

} // namespace odrscan

#endif
