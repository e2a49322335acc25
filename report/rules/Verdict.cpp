#include "report/rules/Verdict.h"
#include "report/compare/Words.h"

namespace odrscan {

Verdict judge(const Difference &Diff, bool Used) {
  std::optional<Verdict> Result = judgeSpecialization(Diff);
  if (!Result)
    Result =
        Diff.Copies[0].isType() ? judgeType(Diff) : judgeDefinition(Diff, Used);
  if (!Diff.hasEvidence())
    Result->Remark = "a unit could not be parsed again for the details, so "
                     "the variants were compared by their hashes alone";
  return *Result;
}

std::string describeForm(const Difference &Diff) {
  static constexpr std::array<std::pair<TokenRole, const char *>, 6> Names = {{
      {TokenRole::Assertion, "assertions"},
      {TokenRole::LocalName, "local names"},
      {TokenRole::Position, "source positions"},
      {TokenRole::Decoration, "specifiers or attributes that have no effect"},
      {TokenRole::Access, "access or the class keyword"},
      {TokenRole::ToolchainMacro, "the expansion of a macro of the toolchain"},
  }};
  std::vector<std::string> Found;
  for (const auto &[Role, Name] : Names)
    if (Diff.involves(Role))
      Found.emplace_back(Name);
  if (!Diff.Essential.empty())
    Found.emplace_back("declarations that change no layout");
  return "the variants differ only in " +
         (Found.empty() ? "form" : listOf(Found));
}

} // namespace odrscan
