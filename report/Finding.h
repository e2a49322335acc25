//===--- Finding.h - One reported fault -------------------------*- C++ -*-===//
// Rules fill in findings, and each format only lays them out.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_FINDING_H
#define ODRSCAN_REPORT_FINDING_H

#include "index/Place.h"
#include "index/Rule.h"
#include "index/Unit.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <tuple>
#include <vector>

namespace odrscan {

enum class FindingStatus : uint8_t {
  New,   ///< The baseline lacks it, or there is no baseline.
  Known, ///< The baseline has it, and it is no worse than there.
  Suppressed,
};

struct Cause {
  std::string Kind; ///< "macro", "flag", "pragma", "include", ...
  std::string Name; ///< "SLOTS"
  /// "macro 'SLOTS' is set by -DSLOTS=16 for net.cpp and by ..."
  std::string Text;
  Place At; ///< The line to change, unless it is a word of a command.

  static auto fields(auto &C) { return std::tie(C.Kind, C.Name, C.Text, C.At); }
};

/// A line that shows what sets a variant apart.
struct Excerpt {
  std::string Text;
  uint32_t Line = 0;
  uint32_t Column = 0; ///< Of the first marked byte, from 1. 0 marks nothing.
  uint32_t Length = 0;
  std::string Label; ///< Stands after the mark: "16".

  static auto fields(auto &E) {
    return std::tie(E.Text, E.Line, E.Column, E.Length, E.Label);
  }
};

/// What one variant has for a macro that is among the causes.
struct MacroSetting {
  std::string Name;      ///< "SLOTS"
  std::string Value;     ///< "16"
  Place At;              ///< The #define, unless the command sets it.
  bool Expanded = false; ///< Whether the definition itself holds its value.

  static auto fields(auto &M) {
    return std::tie(M.Name, M.Value, M.At, M.Expanded);
  }
};

/// One side of a finding: a variant, a rival definition, or a reference.
struct Side {
  Place At;
  std::vector<UnitID> Units;
  bool Kept = false;
  /// Stands for "variant N" where that would be wrong: "reference".
  std::string Role;
  std::vector<Excerpt> Excerpts;
  /// Definition::variant(), for the rules that compare definitions. It may
  /// change with Clang's version, so no report holds it.
  Hash Variant = 0;
  /// A hash of its spelling and its layout, which no move of the code and no
  /// version of Clang changes. Different variants may have the same one.
  Hash Spelling = 0;
  std::vector<MacroSetting> Macros;
  bool Gained = false; ///< Whether the baseline lacks this variant.

  static auto fields(auto &S) {
    return std::tie(S.At, S.Units, S.Kept, S.Role, S.Excerpts, S.Variant,
                    S.Spelling, S.Macros);
  }
};

struct Finding {
  Rule Broken = Rule::DefinitionMismatch;
  Severity Level = Severity::Error;
  std::string Entity; ///< "capacity()"
  std::string Symbol; ///< "_Z8capacityv"
  /// "'capacity()' has 2 variants in program 'app'"
  std::string Message;
  Place At;
  std::vector<std::string> Affected; ///< Sorted.
  std::vector<std::string> Programs; ///< Sorted.
  std::vector<Cause> Causes;
  std::vector<Side> Sides;        ///< The kept one first.
  std::vector<std::string> Notes; ///< Facts.
  std::vector<std::string> Help;  ///< Advice.
  /// Of the entity that the sides show, if that is not Symbol's.
  Hash Key = 0;
  /// The faults of other entities or programs that are reported with this one.
  /// Each has its rule, severity, entity, programs and sides, and none folded.
  std::vector<Finding> Folded;
  /// The units that have the fault too, if the sides show only examples.
  std::vector<UnitID> FurtherUnits;
  /// For a folded fault: whether it only follows from another.
  bool Consequence = false;

  // The rest is set by makeReport.
  std::string ID; ///< "5d41402abc4b2a76"
  FindingStatus Status = FindingStatus::New;
  /// The reason of its suppression or, if the baseline has a part of it, what
  /// is new: "it gained a variant, in extra.cpp".
  std::string Reason;
  Place SuppressedAt; ///< The comment, or the entry of .odrscan.yaml.
  /// If only a part of it is suppressed, the entities that are.
  std::vector<std::string> Excused;
  /// Where a reader should look first. It is At unless a baseline shows which
  /// variant is new: then it is that variant's cause.
  Place Lead;
  std::string LeadProgram; ///< One that has what is new, if that is known.

  /// Those that rules set.
  static auto fields(auto &F) {
    return std::tie(F.Broken, F.Level, F.Entity, F.Symbol, F.Message, F.At,
                    F.Affected, F.Programs, F.Causes, F.Sides, F.Notes, F.Help,
                    F.Key, F.Folded, F.FurtherUnits, F.Consequence);
  }
};

/// "known"
llvm::StringRef nameOf(FindingStatus Status);

/// \p Whole, and then the faults that are folded into it.
std::vector<const Finding *> partsOf(const Finding &Whole);

} // namespace odrscan

#endif
