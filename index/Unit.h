//===--- Unit.h - One source under one compile command ----------*- C++ -*-===//

#ifndef ODRSCAN_INDEX_UNIT_H
#define ODRSCAN_INDEX_UNIT_H

#include "index/Hash.h"
#include "index/Symbol.h"
#include <string>
#include <tuple>
#include <vector>

namespace odrscan {

/// A unit's position among the build's units, which are sorted by source,
/// output and arguments.
using UnitID = uint32_t;

enum class Language : uint8_t { C, CXX, Other };

enum class UnitState : uint8_t { Parsed, Failed, Skipped };

/// Paths are as Root::relative gives them.
struct Unit {
  std::string Source;
  std::string Directory;
  std::string Output; ///< The object, by the name that link inputs use.
  /// The command's own words, compiler first, with launchers stripped,
  /// response files expanded and the root scrubbed. Causes quote them.
  std::vector<std::string> Arguments;
  Language Lang = Language::CXX;
  bool Optimized = false; ///< Above -O0.
  /// "Debug" in a build of several configurations, which never meet.
  std::string Configuration;
  UnitState State = UnitState::Parsed;
  std::string Reason; ///< Why it failed or was skipped.
  /// Whether the last scan took its records from an earlier one.
  bool Reused = false;
  /// The header that it failed to find, as it was written: "gen/version.h".
  std::string Missing;

  static auto fields(auto &U) {
    return std::tie(U.Source, U.Directory, U.Output, U.Arguments, U.Lang,
                    U.Optimized, U.Configuration, U.State, U.Reason);
  }
  static auto sinceFormat2(auto &U) { return std::tie(U.Reused, U.Missing); }
};

/// All that a parse yields. It is the same whether headers were shared or not.
struct UnitRecords {
  /// Each an encoded Reading, so that one which is known already can be
  /// recognized by its hash without being decoded. Sorted.
  std::vector<std::string> Readings;
  /// The keys of the definitions that the unit's emitted code or its constant
  /// expressions use. A template is used if an instance is. Sorted.
  std::vector<Hash> Used;
  SymbolTable Symbols;

  static auto fields(auto &R) {
    return std::tie(R.Readings, R.Used, R.Symbols);
  }
};

} // namespace odrscan

#endif
