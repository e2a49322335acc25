#include "index/Rule.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/ErrorHandling.h"

namespace odrscan {
namespace {

template <typename Enum> std::vector<llvm::StringRef> namesUpTo(Enum Last) {
  std::vector<llvm::StringRef> Names;
  for (unsigned Number = 0; Number <= std::to_underlying(Last); ++Number)
    Names.push_back(nameOf(static_cast<Enum>(Number)));
  return Names;
}

template <typename Enum>
std::optional<Enum> valueNamed(llvm::StringRef Name,
                               llvm::ArrayRef<llvm::StringRef> Names) {
  const auto *Found = llvm::find(Names, Name);
  if (Found == Names.end())
    return std::nullopt;
  return static_cast<Enum>(Found - Names.begin());
}

} // namespace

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

std::optional<Rule> ruleNamed(llvm::StringRef Name) {
  return valueNamed<Rule>(Name, ruleNames());
}

std::optional<Severity> severityNamed(llvm::StringRef Name) {
  return valueNamed<Severity>(Name, severityNames());
}

std::vector<llvm::StringRef> ruleNames() {
  return namesUpTo(Rule::InitializationOrder);
}

std::vector<llvm::StringRef> severityNames() {
  return namesUpTo(Severity::Error);
}

} // namespace odrscan
