//===--- GccMode.h - Predefine what GCC would -------------------*- C++ -*-===//
// Clang offers many features in older standards, and says so in their macros.
// A header that tests one would then take another branch than it does under
// GCC. Some of GCC's options, which Clang lacks, also define macros.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_GCCMODE_H
#define ODRSCAN_ANALYZER_COMMANDS_GCCMODE_H

#include "analyzer/commands/Flags.h"
#include <optional>

namespace odrscan {

/// Those options of a command that mean something else to GCC than to Clang.
struct GccMode {
  std::optional<bool> Coroutines;
  bool Hardened = false;
  bool Modules = false;

  void note(const Flag &F);

  /// Words for Clang's driver, which the command's own may override.
  Words defaults() const;

  /// Adds to \p Frontend, the words for -cc1, what makes its macros GCC's.
  void applyTo(Words &Frontend, bool Optimized) const;

  auto operator<=>(const GccMode &) const = default;
};

} // namespace odrscan

#endif
