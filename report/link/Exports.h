//===--- Exports.h - What a link command makes private ----------*- C++ -*-===//
// Beyond a symbol's own visibility, a version script, a dynamic list,
// --exclude-libs and -Bsymbolic decide whether other modules can see it and
// whether they can replace it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_LINK_EXPORTS_H
#define ODRSCAN_REPORT_LINK_EXPORTS_H

#include "index/Link.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/GlobPattern.h"
#include <optional>
#include <vector>

namespace odrscan::linking {

/// The records hold no mangled name for most merged symbols, and a template has
/// none. Patterns are then matched against the name in the source.
struct SymbolName {
  llvm::StringRef Mangled;
  llvm::StringRef Plain; ///< Counts only if the other is empty.
};

/// The patterns of a version script or a dynamic list, ready for matching.
class PatternSet {
public:
  PatternSet() = default;
  explicit PatternSet(llvm::ArrayRef<ExportPattern> Patterns);

  /// The pattern that decides for \p Name, or null.
  const ExportPattern *match(const SymbolName &Name) const;

private:
  struct Glob {
    llvm::GlobPattern Matcher;
    const ExportPattern *Source = nullptr;
  };

  llvm::StringMap<const ExportPattern *> Mangled;
  llvm::StringMap<const ExportPattern *> Demangled;
  std::vector<Glob> Globs; ///< The first that matches decides.

  bool Demangles = false;
};

/// How a module's definition looks from the outside.
struct Exposure {
  bool Exported = false;
  /// Whether the module's own references go to the first copy in the program.
  bool Preemptible = false;
  /// Whether an executable exports it even if no library of its link names it.
  bool Listed = false;
  llvm::StringRef Version;
};

class ExportPolicy {
public:
  ExportPolicy() = default;
  explicit ExportPolicy(const Link &Command);

  /// \p Archive is the one that the definition was taken from, or empty.
  Exposure expose(const SymbolName &Name, SymbolKind Kind, Visibility Visible,
                  llvm::StringRef Archive) const;

private:
  bool excludes(llvm::StringRef Archive) const;

  const Link *Command = nullptr;
  PatternSet Script;
  PatternSet List;
};

} // namespace odrscan::linking

#endif
