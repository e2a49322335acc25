//===--- Subjects.h - A finding, entity by entity ---------------*- C++ -*-===//
// Which entity heads a finding is a matter of presentation. Ids and baselines
// see a finding as a set of entities, each with its distinct variants.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_GATE_SUBJECTS_H
#define ODRSCAN_REPORT_GATE_SUBJECTS_H

#include "report/Finding.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace odrscan {

struct Subject {
  llvm::StringRef Entity;
  Rule Broken = Rule::DefinitionMismatch;
  Severity Level = Severity::Note;
  /// Null if the finding only names it. Its rule is then the finding's.
  const Finding *Part = nullptr;
  /// One side for each variant. A reference is none, and a hazard has none.
  std::vector<const Side *> Variants;
};

/// What tells the subject of \p Part from the others of its finding. Variables
/// that are private to two files may have one name.
std::string subjectKeyOf(const Finding &Part);

/// The head first. The result refers to \p Whole.
std::vector<Subject> subjectsOf(const Finding &Whole);

/// Tells the variants of one entity apart, within one report.
Hash identityOf(const Side &One);

/// Whether the sides of a finding of \p Broken are variants.
bool hasVariants(Rule Broken);

/// Whether it warns of what may go wrong. Such a finding folds with no other
/// rule's.
bool isHazard(Rule Broken);

/// Gives each of \p Findings an ID that no other has.
void assignIDs(std::vector<Finding> &Findings);

} // namespace odrscan

#endif
