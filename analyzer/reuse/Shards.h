//===--- Shards.h - One scan on many machines -------------------*- C++ -*-===//
// A shard is a scan of some of the units. To merge is to reuse the shards'
// parses in a scan of all, so the tests that decide reuse also show whether the
// shards belong together: each parse must be the one that this machine would
// make.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_REUSE_SHARDS_H
#define ODRSCAN_ANALYZER_REUSE_SHARDS_H

#include "analyzer/reuse/Reuse.h"
#include <set>

namespace odrscan {

/// Fills in the units of \p Part, and fails the others of \p Input. The split
/// depends on the commands and the sizes of the sources alone.
void keepShard(Build &Input, Shard &Part);

/// Makes the parses of \p Into those of the databases \p Paths, and fails the
/// units of \p Input that have none. Returns the units that were not reused.
llvm::Expected<std::set<UnitID>> joinShards(llvm::ArrayRef<std::string> Paths,
                                            Build &Input, Hash Parser,
                                            StoredScan &Into, Disk &Now);

} // namespace odrscan

#endif
