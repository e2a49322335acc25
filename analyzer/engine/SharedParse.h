//===--- SharedParse.h - One path through a plan ----------------*- C++ -*-===//
// A process parses a node's headers and forks. Each child inherits this object
// and goes on with a node of its own, until one parses the rest of its unit and
// checks that the shared text meant what it would have meant there.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_SHAREDPARSE_H
#define ODRSCAN_ANALYZER_ENGINE_SHAREDPARSE_H

#include "analyzer/Scan.h"
#include "analyzer/engine/Attempt.h"
#include "analyzer/engine/Portion.h"
#include <memory>

namespace odrscan::engine {

class SharedParse {
public:
  SharedParse(const Build &Input, const Outlines &All, SharingCheck Disabled);
  ~SharedParse();

  /// Does \p Node, whose parent was the last one done. After a failure, nothing
  /// below the node can be done. Only a leaf yields records.
  Attempt run(const Portion &Node);

private:
  class Descent;

  const Build &Input;
  const Outlines &All;
  SharingCheck Disabled;
  std::unique_ptr<Descent> Open;
};

} // namespace odrscan::engine

#endif
