#include "report/compare/Blame.h"
#include "report/compare/Words.h"

namespace odrscan {

/// As many as the text report has sides.
constexpr size_t MostClauses = 6;
constexpr size_t MostSteps = 8;

Cause Blame::toCause() const {
  std::vector<std::string> Parts =
      llvm::ArrayRef(Clauses).take_front(MostClauses);
  for (size_t I = 1; I < Parts.size(); ++I)
    if (Clauses[I - 1].starts_with("set ") && Clauses[I].starts_with("set "))
      Parts[I].erase(0, llvm::StringRef("set ").size());
  std::string Text = Subject + " " + listOf(Parts);
  if (Clauses.size() > MostClauses)
    Text += " (and " + llvm::utostr(Clauses.size() - MostClauses) + " more)";
  std::vector<std::string> Steps;
  for (const std::string &Step : Through)
    Steps.push_back(quote(Step));
  if (Steps.size() > MostSteps) {
    Steps[MostSteps - 2] = llvm::utostr(Steps.size() - MostSteps + 1) + " more";
    Steps.erase(Steps.begin() + MostSteps - 1, Steps.end() - 1);
  }
  if (!Steps.empty())
    Text += ", which changes " + llvm::join(Steps, ", then ");
  return {Kind, Name, Text, At};
}

void addBlame(std::vector<Blame> &All, Blame New) {
  const auto Known = llvm::find_if(All, [&](const Blame &Old) {
    return Old.Kind == New.Kind && Old.Name == New.Name;
  });
  if (Known == All.end()) {
    All.push_back(std::move(New));
    return;
  }
  for (std::string &Clause : New.Clauses)
    if (!llvm::is_contained(Known->Clauses, Clause))
      Known->Clauses.push_back(std::move(Clause));
}

} // namespace odrscan
