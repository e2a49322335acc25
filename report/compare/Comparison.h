//===--- Comparison.h - Compare any two copies ------------------*- C++ -*-===//
// For the rules about symbols, which decide for themselves which copies meet.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_COMPARISON_H
#define ODRSCAN_REPORT_COMPARE_COMPARISON_H

#include "report/Finding.h"
#include "report/compare/Copies.h"

namespace odrscan {

struct Comparison {
  /// A note if the copies are alike, or differ in form only.
  Severity Level = Severity::Note;
  std::vector<Cause> Causes;
  Both<std::vector<Excerpt>> Excerpts;
  std::vector<std::string> Notes;
  std::vector<std::string> Help;
};

class Comparer {
public:
  explicit Comparer(const Snapshot &Index) : Copies(Index) {}

  /// \p Key may have any linkage. Without evidence, the hashes decide. If a
  /// unit only declares it, the types are taken to differ, and the result is
  /// why.
  Comparison compare(Hash Key, UnitID A, UnitID B);

private:
  CopyFinder Copies;
};

} // namespace odrscan

#endif
