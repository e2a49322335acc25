//===--- Finding.h - One reported fault -------------------------*- C++ -*-===//
// Rules fill in findings, and each format only lays them out.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_FINDING_H
#define ODRSCAN_REPORT_FINDING_H

#include "index/Place.h"
#include "index/Unit.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace odrscan {

enum class Severity : uint8_t { Note, Warning, Error };

enum class Rule : uint8_t {
  TypeMismatch,
  DefinitionMismatch,
  MeaningMismatch,
  SpecializationMismatch,
  InternalReference,
  DeclarationMismatch,
  DuplicateSymbol,
  ShadowedSymbol,
  UndefinedSymbol,
  DoubleConstruction,
  SplitState,
  InstructionSetLeak,
  InitializationOrder,
};

struct Cause {
  std::string Kind; ///< "macro", "flag", "pragma", "include", ...
  std::string Name; ///< "SLOTS"
  /// "macro 'SLOTS' is set by -DSLOTS=16 for net.cpp and by ..."
  std::string Text;
  Place At; ///< The line to change, unless it is a word of a command.
};

/// A line that shows what sets a variant apart.
struct Excerpt {
  std::string Text;
  uint32_t Line = 0;
  uint32_t Column = 0; ///< Of the first marked byte, from 1. 0 marks nothing.
  uint32_t Length = 0;
  std::string Label; ///< Stands after the mark: "16".
};

/// One side of a finding: a variant, a rival definition, or a reference.
struct Side {
  Place At;
  std::vector<UnitID> Units;
  bool Kept = false;
  /// Stands for "variant N" where that would be wrong: "reference".
  std::string Role;
  std::vector<Excerpt> Excerpts;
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
  std::string ID;                 ///< "5d41402abc4b2a76". Set by makeReport.
};

/// "definition-mismatch"
llvm::StringRef nameOf(Rule Broken);

/// "error"
llvm::StringRef nameOf(Severity Level);

} // namespace odrscan

#endif
