//===--- Workspace.h - What a scan starts from ------------------*- C++ -*-===//
// The builds' commands, what the last scan or the shards have left, and the
// lock that keeps other scans of the database waiting.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_WORKSPACE_H
#define ODRSCAN_TOOL_WORKSPACE_H

#include "analyzer/Build.h"
#include "analyzer/reuse/Disk.h"
#include "index/Journal.h"
#include "index/StoredScan.h"
#include "tool/Console.h"
#include "tool/Options.h"
#include <memory>
#include <set>

namespace odrscan {

/// It stays in place, since its parts refer to each other.
struct Workspace {
  Words Folders; ///< Of the builds, as a user would type them here.
  Build Input;
  Hash Parser = 0;
  std::unique_ptr<Journal> Finished; ///< Null for a dump, which stores nothing.
  StoredScan Stored;
  std::unique_ptr<Disk> Now;
  /// The units that do not count as reused. It starts with those that the
  /// shards parsed.
  std::set<UnitID> Parsed;

  bool stores() const { return Finished != nullptr; }
  bool isShard() const { return Stored.Part.Count != 0; }

  /// Forgets what was seen of the files.
  void lookAgain();
};

llvm::Expected<std::unique_ptr<Workspace>> openWorkspace(const Options &Chosen,
                                                         Console &Log);

} // namespace odrscan

#endif
