//===--- Causes.h - Why two copies differ -----------------------*- C++ -*-===//
// Only what made the difference that the verdict rests on is blamed. The search
// starts from that difference, never from a comparison of the commands.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_CAUSES_H
#define ODRSCAN_REPORT_COMPARE_CAUSES_H

#include "report/compare/Blame.h"
#include "report/rules/Verdict.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace odrscan {

/// How the two units' copies of another entity stand.
enum class Standing : uint8_t { Unreported, DiffersInForm, DiffersInSubstance };

struct Explanation {
  std::vector<Blame> Blames;
  /// If nothing is blamed, the entity from which the difference is inherited.
  std::optional<Hash> Source;
  /// The entities that differ and on which its layout rests.
  std::vector<Hash> Parts;
  bool ByInternalConstant = false;
};

/// Empty without evidence.
Explanation explain(const Difference &Diff, Ground Basis,
                    llvm::function_ref<Standing(Hash Key)> StandingOf);

/// Why two units give one function or variable different types.
std::vector<Blame> explainDeclarations(const Both<Copy> &Copies);

} // namespace odrscan

#endif
