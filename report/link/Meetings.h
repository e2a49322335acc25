//===--- Meetings.h - Where the copies of an entity meet --------*- C++ -*-===//
// All that a module holds meets. Between modules, a function, a variable or a
// template meets as its symbol does or would, and a type meets if a symbol that
// really crosses reaches it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_LINK_MEETINGS_H
#define ODRSCAN_REPORT_LINK_MEETINGS_H

#include "report/link/Circles.h"
#include "report/link/LinkModel.h"

namespace odrscan::linking {

/// The symbol that stands for a definition, and all that mention it.
struct Copies {
  SymbolName Name;
  std::vector<Mention> Mentions;
};

/// The copies of \p Key that objects emit or need. \p Holders define it.
Copies emittedCopies(const Product &Whole, Hash Key,
                     llvm::ArrayRef<UnitID> Holders);

/// The units that hold any variant of \p Key. Sorted.
std::vector<UnitID> holdersOf(const Snapshot &Index, Hash Key);

/// See LinkModel::meetings.
std::vector<Meeting> findMeetings(const LinkModel &Links, Hash Key,
                                  llvm::ArrayRef<UnitID> Holders);

} // namespace odrscan::linking

#endif
