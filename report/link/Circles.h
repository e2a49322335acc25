//===--- Circles.h - Which mentions of a symbol are one thing ---*- C++ -*-===//
// Within a module, all mentions of a symbol are the same. Between the modules
// of a program it is the loader that joins them, as far as visibility, the link
// commands and symbol versions let it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_LINK_CIRCLES_H
#define ODRSCAN_REPORT_LINK_CIRCLES_H

#include "report/link/Product.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <string>
#include <vector>

namespace odrscan::linking {

/// A mention, in one of the modules that hold its object.
struct Seat {
  const Mention *Of = nullptr;
  Placement At;
};

/// The mentions in one program that lead to the same definition.
struct Circle {
  ProgramID In = 0;
  std::vector<Seat> Seats; ///< In the loader's order, then the linker's.
  Seat Winner;             ///< Blank if none of them emits the symbol.
  /// Later exports that their own modules keep using, though a reference from
  /// another module could have meant them.
  std::vector<Seat> Bypassed;
};

/// The catalog's mentions of \p Name, less the toolchain's.
std::vector<Mention> mentionsOf(const Catalog &Names, SymbolID Name);

/// Calls \p Visit for each circle of \p Mentions, which are of \p Name.
void forEachCircle(const Product &Whole, const SymbolName &Name,
                   llvm::ArrayRef<Mention> Mentions,
                   llvm::function_ref<void(const Circle &)> Visit);

/// Whether a link command says which of a circle's copies is kept.
bool hasKnownOrder(const Product &Whole, const Circle &Joined);

/// Why \p Loser gives way to the circle's winner.
std::string whyKept(const Product &Whole, const Circle &Joined,
                    const Seat &Loser);

/// False for two members of an archive that links take in, since the programs
/// of those links tell whether they meet.
bool mayMeet(const Product &Whole, Placement A, Placement B);

/// Whether a member may not be in its module after all.
bool isDoubtful(const Product &Whole, Placement At);

/// Why that is so, or else empty.
std::string doubtAbout(const Product &Whole, Placement At);

} // namespace odrscan::linking

#endif
