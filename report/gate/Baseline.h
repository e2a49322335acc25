//===--- Baseline.h - The findings of an earlier report ---------*- C++ -*-===//
// A JSON report and its short form have the same fields, so one reader serves
// both. A report of release 0.1.0 has no marks and no folded faults: of it,
// only the variants that each finding shows are known, and only by their units.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_GATE_BASELINE_H
#define ODRSCAN_REPORT_GATE_BASELINE_H

#include "report/Report.h"
#include "report/gate/Digests.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace odrscan {

/// The schema of the JSON report, and of its short form.
constexpr int SchemaVersion = 1;

struct KnownVariant {
  /// What markOf gave, unless the report has no marks.
  std::optional<std::string> Mark;
  std::vector<std::string> Units; ///< The sources of some that hold it.
  /// The values that it holds of the macros that cause it.
  std::map<std::string, std::string> Macros;
};

struct KnownEntity {
  std::optional<Rule> Broken; ///< Unless the finding only names it.
  std::vector<KnownVariant> Variants;
  std::vector<std::string> Files; ///< Where it stands, as far as that is told.
};

struct KnownFinding {
  AbsentFinding Head;
  std::map<std::string, KnownEntity> Entities;
  bool ShownVariantsOnly = false;
};

struct Baseline {
  Maker MadeBy;
  /// The paths whose units it did not see either.
  std::vector<std::string> Excluded;
  std::vector<KnownFinding> Findings; ///< Without the suppressed ones.
  Digests Files;                      ///< Empty in the short form.
};

/// "odrscan 0.2.0, Clang 22.1.0". Empty if \p MadeBy is.
std::string describe(const Maker &MadeBy);

/// Side::Spelling as a report holds it. Empty if there is none.
std::string markOf(const Side &One);

llvm::Expected<Baseline> readBaseline(llvm::StringRef Path);

} // namespace odrscan

#endif
