//===--- SpecializationMismatch.cpp - One instance, two origins -----------===//

#include "report/rules/Verdict.h"

namespace odrscan {

std::optional<Verdict> judgeSpecialization(const Difference &Diff) {
  const auto &[A, B] = Diff.Copies;
  if (A.isInstance() == B.isInstance() && !Diff.differsIn(&Definition::Pattern))
    return std::nullopt;
  if (A.Def->Origin == Form::ToolchainInstance &&
      B.Def->Origin == Form::ToolchainInstance)
    return Verdict{Rule::SpecializationMismatch, Severity::Note, Ground::Form,
                   "both definitions are the toolchain's own"};
  return Verdict{Rule::SpecializationMismatch, Severity::Error,
                 Ground::Pattern};
}

} // namespace odrscan
