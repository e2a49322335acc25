#include "report/Finding.h"
#include "llvm/Support/ErrorHandling.h"

namespace odrscan {

llvm::StringRef nameOf(Rule Broken) {
  switch (Broken) {
  case Rule::TypeMismatch:
    return "type-mismatch";
  case Rule::DefinitionMismatch:
    return "definition-mismatch";
  case Rule::MeaningMismatch:
    return "meaning-mismatch";
  case Rule::SpecializationMismatch:
    return "specialization-mismatch";
  case Rule::InternalReference:
    return "internal-reference";
  case Rule::DeclarationMismatch:
    return "declaration-mismatch";
  case Rule::DuplicateSymbol:
    return "duplicate-symbol";
  case Rule::ShadowedSymbol:
    return "shadowed-symbol";
  case Rule::UndefinedSymbol:
    return "undefined-symbol";
  case Rule::DoubleConstruction:
    return "double-construction";
  case Rule::SplitState:
    return "split-state";
  case Rule::InstructionSetLeak:
    return "instruction-set-leak";
  case Rule::InitializationOrder:
    return "initialization-order";
  }
  llvm_unreachable("a rule has no name");
}

llvm::StringRef nameOf(Severity Level) {
  switch (Level) {
  case Severity::Note:
    return "note";
  case Severity::Warning:
    return "warning";
  case Severity::Error:
    return "error";
  }
  llvm_unreachable("a severity has no name");
}

llvm::StringRef nameOf(FindingStatus Status) {
  switch (Status) {
  case FindingStatus::New:
    return "new";
  case FindingStatus::Known:
    return "known";
  case FindingStatus::Suppressed:
    return "suppressed";
  }
  llvm_unreachable("a status has no name");
}

template <typename Enum>
static std::optional<Enum> valueNamed(llvm::StringRef Name, Enum Last) {
  for (unsigned Number = 0; Number <= static_cast<unsigned>(Last); ++Number)
    if (nameOf(static_cast<Enum>(Number)) == Name)
      return static_cast<Enum>(Number);
  return std::nullopt;
}

std::optional<Rule> ruleNamed(llvm::StringRef Name) {
  return valueNamed(Name, LastRule);
}

std::optional<Severity> severityNamed(llvm::StringRef Name) {
  return valueNamed(Name, Severity::Error);
}

std::vector<llvm::StringRef> ruleNames() {
  std::vector<llvm::StringRef> Names;
  for (unsigned Number = 0; Number <= static_cast<unsigned>(LastRule); ++Number)
    Names.push_back(nameOf(static_cast<Rule>(Number)));
  return Names;
}

std::vector<const Finding *> partsOf(const Finding &Whole) {
  std::vector<const Finding *> Parts = {&Whole};
  for (const Finding &Part : Whole.Folded)
    Parts.push_back(&Part);
  return Parts;
}

} // namespace odrscan
