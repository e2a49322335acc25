#include "report/compare/Blame.h"
#include "report/compare/Words.h"

namespace odrscan {

Cause Blame::toCause() const {
  std::vector<std::string> Parts = Clauses;
  for (size_t I = 1; I < Parts.size(); ++I)
    if (Clauses[I - 1].starts_with("set ") && Clauses[I].starts_with("set "))
      Parts[I].erase(0, llvm::StringRef("set ").size());
  std::string Text = Subject + " " + listOf(Parts);
  std::vector<std::string> Steps;
  for (const std::string &Step : Through)
    Steps.push_back(quote(Step));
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
