//===--- DefinitionMismatch.cpp - Other tokens, or another meaning --------===//
// definition-mismatch and meaning-mismatch are two steps of one comparison: the
// meaning is looked at once the tokens are found to agree in all that matters.
//===----------------------------------------------------------------------===//

#include "report/rules/Verdict.h"

namespace odrscan {
namespace {

Verdict judgeSubstance(Ground Basis, bool Used) {
  const Rule Broken = Basis == Ground::Tokens ? Rule::DefinitionMismatch
                                              : Rule::MeaningMismatch;
  if (Used)
    return {Broken, Severity::Error, Basis};
  return {Broken, Severity::Warning, Basis, "no unit uses any of the variants"};
}

} // namespace

Verdict judgeDefinition(const Difference &Diff, bool Used) {
  if (!Diff.hasEvidence())
    return judgeSubstance(Diff.differsIn(&Definition::Tokens) ? Ground::Tokens
                                                              : Ground::Meaning,
                          Used);
  if (!Diff.Essential.empty())
    return judgeSubstance(Ground::Tokens, Used);
  if (!Diff.Facts.empty())
    return judgeSubstance(Ground::Meaning, Used);
  if (Diff.Assertions == Effect::Certain)
    return {Rule::DefinitionMismatch,
            Used ? Severity::Error : Severity::Warning, Ground::Assertions,
            "only assertions differ, but one has a side effect"};
  if (Diff.Assertions == Effect::Possible)
    return {Rule::DefinitionMismatch, Severity::Warning, Ground::Assertions,
            "only assertions differ, but one might have a side effect"};
  return {Rule::DefinitionMismatch, Severity::Note, Ground::Form,
          describeForm(Diff)};
}

} // namespace odrscan
