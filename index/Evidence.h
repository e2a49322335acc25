//===--- Evidence.h - The detail behind a variant ---------------*- C++ -*-===//
// Hashes say that copies differ. Evidence says how and why, and is gathered
// only for the few variants that meet.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_EVIDENCE_H
#define ODRSCAN_INDEX_EVIDENCE_H

#include "index/Hash.h"
#include "index/Unit.h"
#include <string>
#include <tuple>
#include <vector>

namespace odrscan {

/// Asks for the evidence that one unit has on some entities.
struct EvidenceRequest {
  UnitID From = 0;
  std::vector<Hash> Keys;
};

/// One unit's account of one entity.
struct Evidence {
  UnitID From = 0;
  Hash Key = 0;
  std::string Name;

  static auto fields(auto &E) { return std::tie(E.From, E.Key, E.Name); }
};

} // namespace odrscan

#endif
