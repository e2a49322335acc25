//===--- Offers.h - Which headers a unit could share ------------*- C++ -*-===//
// A unit offers the headers that it includes, and would accept any other header
// of the C++ library as an extra. An offer may have to wait for other files, to
// keep an order that the outline or an earlier try has shown to matter.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_OFFERS_H
#define ODRSCAN_ANALYZER_ENGINE_OFFERS_H

#include "analyzer/engine/Attempt.h"
#include "analyzer/engine/Channel.h"
#include "llvm/ADT/SetVector.h"

namespace odrscan::engine {

/// A unit to plan for, with all that its earlier tries have taught.
struct Candidate {
  UnitID ID = 0;
  Remedy Learned;
  /// Whether the project's headers are to be shared in the unit's own order.
  bool InOrder = false;
  bool Alone = false;
  /// The last lasting node that was parsed for it.
  std::optional<TaskID> Base;
};

/// A header that a unit could share, once the files in Waits are shared.
struct Offer {
  const Header *Item = nullptr;
  llvm::SmallVector<FileKey, 1> Waits;
  bool Extra = false;
};

/// For each file, those that some unit has needed before it.
using Lessons = llvm::DenseMap<FileKey, llvm::SmallSetVector<FileKey, 2>>;

/// The library's headers that any unit of a group includes.
using HeaderPool = llvm::SetVector<const Header *>;

std::vector<Offer> offersOf(const Candidate &Unit, const Outlines &All,
                            const Lessons &Known, const HeaderPool &Pool);

} // namespace odrscan::engine

#endif
