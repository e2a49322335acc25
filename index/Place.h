//===--- Place.h - A position in a source file ------------------*- C++ -*-===//

#ifndef ODRSCAN_INDEX_PLACE_H
#define ODRSCAN_INDEX_PLACE_H

#include <compare>
#include <cstdint>
#include <string>
#include <tuple>

namespace odrscan {

/// Where text stands in its file, whatever a #line directive says. For the
/// result of a macro, it is where the macro is used.
struct Place {
  std::string File;    ///< "src/ring.h", as Root::relative gives it.
  uint32_t Line = 0;   ///< From 1, or 0 if there is none.
  uint32_t Column = 0; ///< In bytes, from 1.

  auto operator<=>(const Place &) const = default;
  static auto fields(auto &P) { return std::tie(P.File, P.Line, P.Column); }
};

} // namespace odrscan

#endif
