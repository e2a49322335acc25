//===--- View.h - A comparison, ready to be laid out ------------*- C++ -*-===//
// An ODR fault is a comparison. All that is worked out for one stands here, as
// plain values, so that `explain` and the HTML report only lay it out.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_VIEW_VIEW_H
#define ODRSCAN_REPORT_VIEW_VIEW_H

#include "report/Finding.h"
#include "report/compare/Copies.h"
#include <optional>
#include <string>
#include <vector>

namespace odrscan {

/// Some bytes of a source line, and what they stand for.
struct Span {
  Place At;
  uint32_t Length = 0;
  std::string Label; ///< "16"
};

struct ShownLine {
  std::string File;
  uint32_t Number = 0;
  std::string Text;
  uint32_t Skipped = 0; ///< The bytes of the line that come before Text.
  bool Cut = false;     ///< Whether the line goes on after Text.
  bool Dropped = false; ///< By the preprocessor.

  bool holds(const Place &At) const {
    return At.Line == Number && At.File == File;
  }
};

struct ShownMacro {
  std::string Name;
  std::string Value; ///< "16", "defined" or "not defined".
  Place At;          ///< Blank unless a directive sets it.
};

/// A member of a type, or bytes of it that no member takes.
struct Part {
  llvm::StringRef Kind; ///< "base", "field", "pointer", "padding", "enumerator"
  std::string Name;
  std::string Type;               ///< An enumerator's value.
  std::optional<uint64_t> Offset; ///< In bits.
  uint64_t Bits = 0;

  bool operator==(const Part &) const = default;
};

struct LayoutView {
  uint64_t Size = 0; ///< In bytes. 0 for a template.
  uint64_t Alignment = 0;
  bool InRegisters = false;
  std::vector<Part> Parts; ///< By offset.
  std::vector<std::string> Slots;
  std::string Instance; ///< The one that is shown for a template.
};

/// One side of a finding, or one variant of an entity.
struct VariantView {
  Side Of;
  std::string Name; ///< "variant 2", "reference"
  /// The unit whose source, includes and command are shown.
  std::optional<UnitID> Witness;
  bool HasEvidence = false;
  std::vector<ShownLine> Lines;
  std::vector<Span> Marks;  ///< What the finding itself points at.
  std::vector<Span> Values; ///< Of the macros in those lines.
  /// Those that differ between the variants. Alike in order for all that have
  /// evidence.
  std::vector<ShownMacro> Macros;
  /// The #include lines that lead to it, outermost first. One with no file
  /// stands for the command's -include. Unset if they were not recorded.
  std::optional<std::vector<Place>> Includes;
  std::optional<LayoutView> Layout;
};

/// The positions of two things that are shown side by side.
using Row = Both<std::optional<uint32_t>>;

/// Tokens, or what they mean, in each of two variants.
struct Edit {
  llvm::StringRef Aspect; ///< "tokens", "meaning" or "type"
  Both<std::string> Text; ///< Empty in the variant that lacks them.
  Both<Place> At;         ///< The first of them, or what stands in their place.
};

/// How two variants differ.
struct Contrast {
  Both<uint32_t> Variants{};
  Both<std::vector<Span>> Marks;
  std::vector<Edit> Edits;
  size_t EditsLeftOut = 0;
  std::vector<Row> Lines;
  std::vector<Row> Parts;
  /// The words of one witness's command that the other lacks at that place.
  Both<std::vector<std::string>> Words;
};

/// Units of one variant that reach a module in the same way and fare alike.
/// Files go by their names, unless two of a route have the same one.
struct Passage {
  enum class Fate : uint8_t {
    Linked,
    Kept,
    /// They use the function, and get the body of another variant.
    Displaced,
    /// They define the symbol for all, and all get another definition.
    Overridden,
    /// An archive's member that the link leaves out.
    LeftOut,
  };

  std::string Module;  ///< The executable or a shared library.
  bool Plugin = false; ///< Whether that module is opened at run time.
  std::string Archive; ///< Empty for an object that the link command names.
  uint32_t Variant = 0;
  Fate Outcome = Fate::Linked;
  std::vector<UnitID> Units; ///< The first few. None for a prebuilt file.
  size_t Count = 0;
  std::string PulledFor; ///< The symbol that pulls in the first unit.
};

struct Route {
  std::string Program;
  std::string Root;              ///< The module at which the program starts.
  bool Inferred = false;         ///< Whether no link command backs it.
  std::vector<Passage> Passages; ///< In the loader's order, then the linker's.
  std::string KeptReason;
  /// Whether the instances of a template keep the copies of different units.
  bool Mixed = false;
};

struct CauseView {
  std::optional<ShownLine> Line;
  /// The words of the witnesses' commands that the cause names.
  std::vector<std::pair<UnitID, std::string>> Words;
};

struct View {
  std::vector<VariantView> Variants;
  /// Every pair or, of very many variants, each with the first.
  std::vector<Contrast> Contrasts;
  std::vector<Route> Routes; ///< Of a few programs, the fullest first.
  /// The line at the finding's own place, unless a variant shows it.
  std::optional<ShownLine> Line;
  std::vector<CauseView> Causes; ///< One for each of the finding's.
};

} // namespace odrscan

#endif
