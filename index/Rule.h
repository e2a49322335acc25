//===--- Rule.h - The rules and the severities, by name ---------*- C++ -*-===//
// Settings name them, and a mistake there must show before a scan starts.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_RULE_H
#define ODRSCAN_INDEX_RULE_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <optional>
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

/// "definition-mismatch"
llvm::StringRef nameOf(Rule Broken);

/// "error"
llvm::StringRef nameOf(Severity Level);

std::optional<Rule> ruleNamed(llvm::StringRef Name);
std::optional<Severity> severityNamed(llvm::StringRef Name);

/// In the order of their enums.
std::vector<llvm::StringRef> ruleNames();
std::vector<llvm::StringRef> severityNames();

} // namespace odrscan

#endif
