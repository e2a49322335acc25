//===--- Evidence.h - The detail behind a variant ---------------*- C++ -*-===//
// Hashes say that copies differ. Evidence says how and why, and is gathered
// only for the few variants that meet.
//
// A unit cannot know what another will be found to lack, so it gives its whole
// context once: every file, macro and #if that it read. Its accounts of single
// entities, of which there may be thousands, are small numbers that point into
// that context.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_EVIDENCE_H
#define ODRSCAN_INDEX_EVIDENCE_H

#include "index/Hash.h"
#include "index/Unit.h"
#include <compare>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace odrscan {

/// A position in UnitContext::Texts. 0 is the empty text.
using TextID = uint32_t;

/// A line, as one inclusion of its file read it.
struct Spot {
  uint32_t Inclusion = 0; ///< A position in UnitContext::Inclusions.
  uint32_t Line = 0;      ///< From 1, or 0 if there is none.

  auto operator<=>(const Spot &) const = default;
  static auto fields(auto &S) { return std::tie(S.Inclusion, S.Line); }
};

/// Some bytes of a line.
struct Mark {
  Spot At;
  uint32_t Column = 0;
  uint32_t Length = 0;

  static auto fields(auto &M) { return std::tie(M.At, M.Column, M.Length); }
};

/// One entry into a file. The first is the unit's source. The second has no
/// path, stands at line 0 of the first, and holds the command's -D and
/// -include.
struct EnteredFile {
  TextID Path = 0;
  Hash Content = 0;
  Spot From; ///< The #include.
  bool Toolchain = false;

  static auto fields(auto &I) {
    return std::tie(I.Path, I.Content, I.From, I.Toolchain);
  }
};

/// A #define or an #undef.
struct MacroChange {
  TextID Name = 0;
  TextID Value = 0; ///< Its parameters and tokens: "(x) x + 1".
  bool Defined = false;
  Spot At;

  static auto fields(auto &M) {
    return std::tie(M.Name, M.Value, M.Defined, M.At);
  }
};

/// An #if, #ifdef or #elif that was evaluated.
struct Condition {
  Spot At;
  uint32_t EndLine = 0; ///< Of its #endif.
  bool Holds = false;
  TextID Text = 0;              ///< "defined(A) && B > 1"
  std::vector<TextID> Tested;   ///< The macros of which it asks if they exist.
  std::vector<TextID> Expanded; ///< Those whose values it takes.

  static auto fields(auto &C) {
    return std::tie(C.At, C.EndLine, C.Holds, C.Text, C.Tested, C.Expanded);
  }
};

struct SourceLine {
  Spot At;
  TextID Text = 0;

  static auto fields(auto &L) { return std::tie(L.At, L.Text); }
};

/// The lines between two directives that a condition leaves out.
struct DroppedLines {
  Spot First;
  uint32_t LastLine = 0;

  static auto fields(auto &D) { return std::tie(D.First, D.LastLine); }
};

enum class DependencyKind : uint8_t {
  Type,
  Alias,
  Variable,
  Function,
  Concept,
  DefaultArgument,
  Initializer,
  UsingDeclaration,
  UsingDirective,
};

/// A declaration on which the meaning of a definition rests.
struct Dependency {
  DependencyKind Kind = DependencyKind::Type;
  TextID Name = 0;     ///< As it is looked up: "offset_type".
  TextID FullName = 0; ///< "io::offset_type"
  Hash Identity = 0;   ///< Tells it from its namesakes.
  /// What it gives to its users: "long". Empty for an incomplete type.
  TextID Value = 0;
  /// The entity whose definition decides the value, or 0.
  Hash Key = 0;
  bool Internal = false; ///< Whether it has internal linkage.
  Spot At;               ///< Its first line.
  uint32_t EndLine = 0;
  std::vector<TextID> Macros;  ///< Expanded in it or its namespaces' names.
  std::vector<uint32_t> Needs; ///< Positions in UnitContext::Dependencies.

  static auto fields(auto &D) {
    return std::tie(D.Kind, D.Name, D.FullName, D.Identity, D.Value, D.Key,
                    D.Internal, D.At, D.EndLine, D.Macros, D.Needs);
  }
};

/// What the accounts of one unit have in common.
struct UnitContext {
  std::vector<std::string> Texts;
  std::vector<EnteredFile> Inclusions; ///< In the order of reading.
  std::vector<MacroChange> Macros;     ///< In the order of reading.
  std::vector<Condition> Conditions;   ///< Sorted by spot.
  std::vector<SourceLine> Lines;       ///< The marked ones, sorted by spot.
  std::vector<Dependency> Dependencies;
  /// Lists of macro names. The first is empty.
  std::vector<std::vector<TextID>> MacroLists;
  std::vector<DroppedLines> Dropped; ///< In the project's files. Sorted.

  static auto fields(auto &C) {
    return std::tie(C.Texts, C.Inclusions, C.Macros, C.Conditions, C.Lines,
                    C.Dependencies, C.MacroLists);
  }
  static auto sinceFormat2(auto &C) { return std::tie(C.Dropped); }
};

/// In which way a token may differ without changing what a definition does.
enum class TokenRole : uint8_t {
  Essential,
  /// A use of a local name. Its detail numbers the declaration.
  LocalUse,
  /// The name in the declaration of a local entity.
  LocalName,
  /// From __FILE__ and its like.
  Position,
  /// Stands for a whole assertion. Its detail is a hash of the expansion.
  Assertion,
  /// A specifier, attribute or spelling that has no effect.
  Decoration,
  /// An access specifier or a class keyword.
  Access,
  /// The name of a function-like macro of the toolchain, which is shown as a
  /// call. Its detail is a hash of the expansion.
  ToolchainMacro,
};

struct SeenToken {
  TextID Text = 0;
  TokenRole Role = TokenRole::Essential;
  uint32_t Detail = 0;
  Mark Written;        ///< For the result of a macro, the use of that macro.
  uint32_t Macros = 0; ///< Its makers: a position in UnitContext::MacroLists.

  static auto fields(auto &T) {
    return std::tie(T.Text, T.Role, T.Detail, T.Written, T.Macros);
  }
};

/// What a name, call, constant or conversion resolved to.
struct SeenFact {
  Hash Value = 0;
  TextID Text = 0;
  bool OfProject = false; ///< Whether it names a declaration of the project.
  Mark Written;
  /// What it comes to by either of two routes that the standards differ on, or
  /// 0. It agrees with a fact of the same gist that took the other route.
  Hash Gist = 0;
  /// Whether the compiler folded the constant, or rewrote the comparison.
  bool Shortcut = false;

  static auto fields(auto &F) {
    return std::tie(F.Value, F.Text, F.OfProject, F.Written);
  }
  static auto sinceFormat2(auto &F) { return std::tie(F.Gist, F.Shortcut); }
};

enum class MemberKind : uint8_t {
  Base,
  Field,
  Enumerator,
  VirtualFunction,
  Function,
  StaticData,
  Alias,
};

struct Member {
  MemberKind Kind = MemberKind::Field;
  TextID Name = 0;
  TextID Type = 0; ///< With no typedef left in it. An enumerator's value.
  /// Of a base or a field, in bits, if it is known.
  std::optional<uint64_t> Offset;
  Mark Written;
  /// The room that a base or a field takes. 0 if it is empty or in a template.
  uint64_t Bits = 0;

  static auto fields(auto &M) {
    return std::tie(M.Kind, M.Name, M.Type, M.Offset, M.Written);
  }
  static auto sinceFormat2(auto &M) { return std::tie(M.Bits); }
};

/// The shape of a class or enum. A template has members alone.
struct Shape {
  std::vector<Member> Members;
  /// What its layout rests on: positions in UnitContext::Dependencies.
  std::vector<uint32_t> Needs;
  uint64_t Size = 0; ///< In bytes.
  uint64_t Alignment = 0;
  bool InRegisters = false; ///< Whether calls may pass it in registers.
  /// The limit on its members' alignment, if that moves any. Otherwise 0.
  uint32_t Packing = 0;
  Spot PackedAt; ///< The #pragma pack in force, unless a flag sets the limit.
  /// The width of its own pointer to a virtual table, at offset 0. Otherwise 0.
  uint32_t TablePointerBits = 0;
  /// The final overrider in each function slot of the primary virtual table.
  std::vector<TextID> Slots;
  std::vector<Member> IndirectBases; ///< Virtual bases that are not direct.

  static auto fields(auto &S) {
    return std::tie(S.Members, S.Needs, S.Size, S.Alignment, S.InRegisters,
                    S.Packing, S.PackedAt);
  }
  static auto sinceFormat2(auto &S) {
    return std::tie(S.TablePointerBits, S.Slots, S.IndirectBases);
  }
};

/// What running a piece of code does besides yielding a value.
enum class Effect : uint8_t { None, Possible, Certain };

/// An assertion that may do more than check.
struct BusyAssertion {
  Hash Text = 0; ///< As it is written.
  Effect Does = Effect::None;

  auto operator<=>(const BusyAssertion &) const = default;
  static auto fields(auto &A) { return std::tie(A.Text, A.Does); }
};

/// What a definition uses of the things that compiler flags redefine.
enum class Feature : uint8_t {
  PlainChar,
  WideChar,
  Floating,
  Enum,
  BitField,
};

/// The key of the record that holds a unit's context.
constexpr Hash ContextKey = 1;

/// Asks for the evidence that one unit has on some entities.
struct EvidenceRequest {
  UnitID From = 0;
  std::vector<Hash> Keys;
};

/// One unit's account of one entity, or its context.
struct Evidence {
  UnitID From = 0;
  Hash Key = 0;
  std::string Name;
  std::string Symbol; ///< Empty if it has none.
  /// The outermost class around it, or else its own name.
  TextID Family = 0;
  Mark NameAt;
  Spot Begin;
  uint32_t EndLine = 0;
  std::vector<SeenToken> Tokens; ///< Empty for an instance.
  /// Without those that belong to an assertion or a source position.
  std::vector<SeenFact> Facts;
  std::vector<BusyAssertion> Assertions; ///< Sorted.
  std::optional<Shape> Layout;
  /// For an instance, the name of the definition that it was made from.
  TextID PatternName = 0;
  std::vector<TextID> Macros;  ///< Those that are expanded in it.
  std::vector<uint32_t> Needs; ///< Positions in UnitContext::Dependencies.
  std::vector<Feature> Features;
  /// For an internal variable, or a function with a static one: where the unit
  /// first may change it.
  std::optional<Mark> Change;
  std::optional<UnitContext> Context; ///< For ContextKey alone.

  static auto fields(auto &E) {
    return std::tie(E.From, E.Key, E.Name, E.Symbol, E.Family, E.NameAt,
                    E.Begin, E.EndLine, E.Tokens, E.Facts, E.Assertions,
                    E.Layout, E.PatternName, E.Macros, E.Needs, E.Features,
                    E.Change, E.Context);
  }
};

} // namespace odrscan

#endif
