//===--- Basis.h - When stored findings still hold --------------*- C++ -*-===//
// A judgment is stored with a key of all that the rules saw, and of the
// executable whose rules they were. A scan and a report alike take it as it is
// if they come to the same key, and judge anew if they do not.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_BASIS_H
#define ODRSCAN_TOOL_BASIS_H

#include "index/Snapshot.h"
#include "index/StoredScan.h"
#include <vector>

namespace odrscan {

/// \p Parser is this executable's key, and \p ParseIDs name the units' parses.
/// \p Index need not have their results.
Hash basisOf(Hash Parser, const Snapshot &Index, const StoredScan &Stored,
             const std::vector<Hash> &ParseIDs);

} // namespace odrscan

#endif
