//===--- SpecializationMismatch.cpp - One instance, two origins -----------===//

#include "report/rules/Verdict.h"

namespace odrscan {

std::optional<Verdict> judgeSpecialization(const Difference &Diff) {
  const auto &[A, B] = Diff.Copies;
  if (A.isInstance() == B.isInstance() && !Diff.differsIn(&Definition::Pattern))
    return std::nullopt;
  return Verdict{Rule::SpecializationMismatch, Severity::Error,
                 Ground::Pattern};
}

} // namespace odrscan
