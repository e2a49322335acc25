//===--- InputLog.h - Note what a parse takes from the disk -----*- C++ -*-===//
// Each hash is of the very text that Clang was given, so a file that is edited
// during a scan cannot pass for the one that was parsed.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_INPUTLOG_H
#define ODRSCAN_ANALYZER_ENGINE_INPUTLOG_H

#include "analyzer/engine/Frontend.h"
#include "analyzer/reuse/HeaderFinder.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"

namespace odrscan::engine {

/// What the logs of the parses with one FileCache have in common.
struct InputCache {
  explicit InputCache(const Root &Top) : Headers(Top) {}

  HeaderFinder Headers;
  llvm::DenseMap<FileKey, Hash> Contents;
};

class InputLog {
public:
  /// Without \p Command it leaves out the lookups: shared headers are not
  /// looked for as each of their units would.
  InputLog(Frontend &Front, InputCache &Cache, const ParseCommand *Command);

  /// In the order of reading.
  auto files() const { return llvm::make_second_range(Read); }

  /// The first header that could not be found, or empty.
  const std::string &missing() const { return Missing; }

  /// Whether there was an #embed, which an outline does not see.
  bool embeds() const { return Embeds; }

private:
  class Callbacks;

  llvm::MapVector<FileKey, InputFile> Read;
  std::string Missing;
  bool Embeds = false;
};

} // namespace odrscan::engine

#endif
