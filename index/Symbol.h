//===--- Symbol.h - What a unit's object file would hold --------*- C++ -*-===//
// Links are replayed from these, with nothing built. They are the global
// symbols that Clang emits and needs for the unit without optimization.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_SYMBOL_H
#define ODRSCAN_INDEX_SYMBOL_H

#include "index/Hash.h"
#include "index/Place.h"
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace odrscan {

enum class Binding : uint8_t {
  Strong,
  /// A definition marked weak: it is there to be overridden.
  Weak,
  /// A tentative definition of C under -fcommon.
  Common,
  /// An explicit instantiation definition: weak, but allowed only once.
  Instantiation,
  Needed,
  /// A reference marked weak: it pulls in no member and may stay undefined.
  NeededWeak,
};

enum class Visibility : uint8_t { Default, Protected, Hidden };

enum class SymbolKind : uint8_t {
  Function,
  Variable,
  /// A virtual table, a VTT, type information or its name.
  Table,
  /// A thunk, a guard, or a helper that the compiler's own code calls.
  Support,
};

/// Why a unit needs a symbol instead of emitting it.
enum class Absence : uint8_t {
  /// An ordinary declaration.
  Declared,
  /// An inline function whose body the unit does not see or, in C, must not
  /// emit.
  InlineWithoutBody,
  /// An instance of a template whose body the unit does not see.
  TemplateWithoutBody,
  ExternTemplate,
  /// An instance held back by -fno-implicit-templates.
  NoImplicitTemplates,
  /// A table that goes with the class's key function.
  KeyFunction,
};

struct Symbol {
  /// As the linker sees it: "_Z8capacityv".
  std::string Name;
  Binding Bind = Binding::Strong;
  Visibility Visible = Visibility::Default;
  SymbolKind Kind = SymbolKind::Function;
  /// The definition or, for a needed symbol, the first reference.
  Place At;
  /// The declaration that a needed symbol's reference uses.
  Place Declared;
  bool DeclaredByToolchain = false;

  /// Of a function's result or a variable's type, less its outer array bound.
  /// Tags count by name alone, and C and C++ agree. 0 if there is no type.
  Hash Type = 0;
  /// Of the parameters, or of the array bound. 0 if the unit leaves them open.
  Hash Parameters = 0;
  std::string TypeText; ///< "int (long long)"

  Absence Why = Absence::Declared;
  /// For an instance, the key of its template's definition, seen or not.
  Hash Pattern = 0;
  /// For Absence::KeyFunction, the symbol of that function.
  std::string KeyFunction;
  /// Whether an optimizer may drop every reference to this needed symbol.
  bool Droppable = false;
  /// Whether GCC may do without it even when it does not optimize.
  bool Incidental = false;
  /// Whether this variable is constructed or destroyed at run time.
  bool Dynamic = false;

  Hash key() const { return hashText(Name); }
  bool isDefined() const { return Bind < Binding::Needed; }

  static auto fields(auto &S) {
    return std::tie(S.Name, S.Bind, S.Visible, S.Kind, S.At, S.Declared,
                    S.DeclaredByToolchain, S.Type, S.Parameters, S.TypeText,
                    S.Why, S.Pattern, S.KeyFunction, S.Droppable, S.Incidental,
                    S.Dynamic);
  }
};

/// A copy that each unit emits for itself and the linker merges: an inline
/// function, an implicit instance, or their tables and local statics. These are
/// most of a unit's symbols and have the longest names, so only the key is
/// kept.
struct MergedSymbol {
  Hash Key = 0;
  Visibility Visible = Visibility::Default;
  SymbolKind Kind = SymbolKind::Function;

  static auto fields(auto &S) { return std::tie(S.Key, S.Visible, S.Kind); }
};

/// A variable of the project that is not automatic, and that can change, is
/// initialized at run time, or is defined by another unit.
struct StaticVariable {
  Hash Key = 0; ///< Of its symbol, or 0 if it is private to the unit.
  /// "Log::instance()::Only". Empty unless the unit defines it.
  std::string Name;
  Place At;
  /// Whether it is private to the unit although a header gives it to others.
  bool PerUnit = false;
  bool Used = false;
  bool Changed = false; ///< Whether the unit's code may change it.
  /// Its init_priority if it is initialized at start-up, and else 0.
  uint16_t Priority = 0;
  /// The position of the routine that does so, if that reaches anything.
  std::optional<uint32_t> Initializer;

  static auto fields(auto &V) {
    return std::tie(V.Key, V.Name, V.At, V.PerUnit, V.Used, V.Changed,
                    V.Priority, V.Initializer);
  }
};

struct VariableUse {
  uint32_t Variable = 0; ///< A position in SymbolTable::Variables.
  bool Accesses = false; ///< False if only its address is taken.
  Place At;

  static auto fields(auto &U) { return std::tie(U.Variable, U.Accesses, U.At); }
};

/// A function or initializer whose direct calls lead to a static variable, or
/// to a function of the project in another unit.
struct Routine {
  Hash Key = 0;                ///< Of its symbol, if other units can need that.
  std::vector<uint32_t> Calls; ///< Positions in SymbolTable::Routines.
  std::vector<Hash> Imports;   ///< The needed functions that it calls.
  std::vector<VariableUse> Uses;

  static auto fields(auto &R) {
    return std::tie(R.Key, R.Calls, R.Imports, R.Uses);
  }
};

/// The merged functions that are made from one inline function or template.
struct MergedCode {
  std::string Name; ///< Of the function or template.
  Place At;
  bool InToolchain = false;
  std::vector<Hash> Keys;

  static auto fields(auto &C) {
    return std::tie(C.Name, C.At, C.InToolchain, C.Keys);
  }
};

struct SymbolTable {
  std::vector<Symbol> Named;        ///< Sorted by name.
  std::vector<MergedSymbol> Merged; ///< Sorted by key.

  std::vector<StaticVariable> Variables;
  std::vector<Routine> Routines;

  /// The instruction sets that its code may use: "avx2". Sorted.
  std::vector<std::string> Instructions;
  /// Empty unless the command chooses instruction sets. Of two units that
  /// differ in them one at least does, and so has the names for a report.
  std::vector<MergedCode> Code;

  /// The hashes of the identifiers in those parts of the unit's sources that
  /// GCC may read otherwise than Clang, and so may define. Sorted.
  std::vector<Hash> CompilerSpecific;

  static auto fields(auto &T) {
    return std::tie(T.Named, T.Merged, T.Variables, T.Routines, T.Instructions,
                    T.Code);
  }
  static auto sinceFormat2(auto &T) { return std::tie(T.CompilerSpecific); }
};

} // namespace odrscan

#endif
