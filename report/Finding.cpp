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

} // namespace odrscan
