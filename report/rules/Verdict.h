//===--- Verdict.h - What the rules make of a difference --------*- C++ -*-===//
// A difference says what is unlike in two copies. Which rule that breaks, and
// how badly, is decided apart from it, with a file for each rule.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_RULES_VERDICT_H
#define ODRSCAN_REPORT_RULES_VERDICT_H

#include "report/Finding.h"
#include "report/compare/Difference.h"

namespace odrscan {

/// What a verdict rests on, which is where its cause is looked for.
enum class Ground : uint8_t {
  Form,       ///< Tokens that have no effect.
  Assertions, ///< What an assertion does besides checking.
  Interface,  ///< Members that take no room.
  Tokens,
  Meaning,
  Layout,
  Pattern, ///< The definition from which an instance was made.
};

struct Verdict {
  Rule Broken = Rule::DefinitionMismatch;
  Severity Level = Severity::Error;
  Ground Basis = Ground::Tokens;
  std::string Remark; ///< Why it is not worse, or what the excerpts do not say.

  /// Whether the copies differ in a way that their users can inherit.
  bool isSubstantial() const { return Basis >= Ground::Tokens; }
};

/// Null unless the copies were made from different definitions.
std::optional<Verdict> judgeSpecialization(const Difference &Diff);

Verdict judgeType(const Difference &Diff);

/// For all but types. \p Used tells whether the program uses any variant.
Verdict judgeDefinition(const Difference &Diff, bool Used);

/// The verdict of the rule that fits.
Verdict judge(const Difference &Diff, bool Used);

/// "the variants differ only in assertions and local names"
std::string describeForm(const Difference &Diff);

} // namespace odrscan

#endif
