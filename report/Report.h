//===--- Report.h - All that a format lays out ------------------*- C++ -*-===//
// A report holds the findings, and beside them what the scan could not see, so
// that no format can show the one without the other.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_REPORT_H
#define ODRSCAN_REPORT_REPORT_H

#include "index/Snapshot.h"
#include "report/Judgment.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace odrscan {

/// Selects findings. One must meet each list that is not empty.
struct Filter {
  std::vector<std::string> Paths; ///< Files, folders or patterns.
  std::vector<std::string> Programs;
  std::vector<Rule> Rules;

  bool empty() const {
    return Paths.empty() && Programs.empty() && Rules.empty();
  }
};

/// A finding of the baseline that the scan no longer has.
struct AbsentFinding {
  std::string ID;
  Rule Broken = Rule::DefinitionMismatch;
  Severity Level = Severity::Error;
  std::string Entity;
  std::string File;
  std::vector<std::string> Programs; ///< Sorted. Empty if they are not listed.
};

/// What a baseline has besides the known findings.
struct BaselineOutcome {
  std::string MadeBy; ///< "odrscan 0.2.0, Clang 22.1.0". May be empty.
  std::vector<AbsentFinding> Fixed;
  /// Those that a unit which was not seen may still have.
  std::vector<AbsentFinding> Unverified;
};

/// A suppression or another setting that has no effect.
struct UnusedSetting {
  Place At;
  std::string Text; ///< "this suppression matches no finding"
};

/// A header that units lack.
struct MissingFile {
  std::string Name;
  size_t Units = 0;
};

struct Baseline;

struct ReportOptions {
  const Baseline *Earlier = nullptr;
  Filter Selected;
  std::optional<Severity> FailOn;
  std::vector<std::string> Recheck;
};

struct Report {
  llvm::ArrayRef<Unit> Units; ///< The snapshot's.
  /// Those that pass the filter, whatever their status. The most severe first,
  /// and then by place. No two have the same ID.
  std::vector<Finding> Findings;
  std::vector<Gap> Gaps;
  std::vector<FileDigest> Digests;
  /// Whether programs were inferred, for lack of link commands.
  bool Inferred = false;
  std::string ToolVersion;                 ///< Of the odrscan that scanned.
  std::string ClangVersion;                ///< Likewise.
  std::optional<BaselineOutcome> Baseline; ///< Set if one was given.
  std::vector<UnusedSetting> Unused;
  std::vector<std::string> Excluded; ///< The paths that the settings exclude.
  Filter Selected;
  size_t FilteredOut = 0;           ///< Findings.
  std::vector<MissingFile> Missing; ///< Sorted by name.
  /// The commands that build the missing files, each as a line of shell.
  std::vector<std::string> Generate;
  /// The words of a command that checks this build again, with no filter.
  std::vector<std::string> Recheck;

  /// The least severity that fails the run, if any does.
  std::optional<Severity> FailOn;

  bool fails(const Finding &Found) const;

  /// Counts new findings alone.
  size_t count(Severity Level) const;
  size_t count(FindingStatus Status) const;
  size_t count(UnitState State) const;
};

/// The result refers to \p Index, which need not have the results of its
/// parses.
llvm::Expected<Report> makeReport(const Snapshot &Index, Judgment Judged,
                                  ReportOptions Wanted);

/// A report with no findings, on the units of \p Index.
Report describeScan(const Snapshot &Index);

} // namespace odrscan

#endif
