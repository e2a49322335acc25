//===--- DefinitionMismatch.cpp - Other tokens, or another meaning --------===//
// definition-mismatch and meaning-mismatch are two steps of one comparison: the
// meaning is looked at once the tokens are found to agree in all that matters.
//===----------------------------------------------------------------------===//

#include "report/rules/Verdict.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {
namespace {

Verdict judgeSubstance(Ground Basis, bool Used) {
  const Rule Broken = Basis == Ground::Tokens ? Rule::DefinitionMismatch
                                              : Rule::MeaningMismatch;
  if (Used)
    return {Broken, Severity::Error, Basis};
  return {Broken, Severity::Warning, Basis, "no unit uses any of the variants"};
}

/// An alias template has no symbol and no code. One that a source file defines
/// for itself counts only by what it does to a shared definition.
bool isPrivateAlias(const Difference &Diff) {
  return Diff.Copies[0].Def->Kind == EntityKind::Alias &&
         llvm::any_of(Diff.Copies, [](const Copy &Own) {
           return Own.At.File == Own.View->unit().Source;
         });
}

} // namespace

Verdict judgeDefinition(const Difference &Diff, bool Used) {
  if (!Diff.hasEvidence())
    return judgeSubstance(Diff.differsIn(&Definition::Tokens) ? Ground::Tokens
                                                              : Ground::Meaning,
                          Used);
  if (isPrivateAlias(Diff) && !(Diff.Essential.empty() && Diff.Facts.empty()))
    return {Rule::DefinitionMismatch, Severity::Note,
            Diff.Essential.empty() ? Ground::Meaning : Ground::Tokens,
            "no shared definition differs because of it"};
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
