//===--- Judgment.h - What the rules make of a scan -------------*- C++ -*-===//
// Loading every record and replaying every link takes seconds in a large build.
// A judgment holds all that a report takes from them, whatever its baseline and
// filter, and is stored with the scan. Only the executable that made it reads
// it, so its form is free to change.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_JUDGMENT_H
#define ODRSCAN_REPORT_JUDGMENT_H

#include "index/Snapshot.h"
#include "report/Finding.h"
#include "report/link/LinkModel.h"
#include <string>
#include <tuple>
#include <vector>

namespace odrscan {

struct ProgramSummary {
  std::string Name;
  /// Whether its link is known, and each of its inputs was seen.
  bool SeenWhole = false;

  static auto fields(auto &P) { return std::tie(P.Name, P.SeenWhole); }
};

struct FileDigest {
  std::string File;
  std::string Digest; ///< "5d41402a"

  static auto fields(auto &D) { return std::tie(D.File, D.Digest); }
};

struct Judgment {
  std::vector<Finding> Findings; ///< In no order and without IDs.
  std::vector<Gap> Gaps;
  /// Whether programs were inferred, for lack of link commands.
  bool Inferred = false;
  std::vector<ProgramSummary> Programs;
  /// For each unit, positions in Programs. Empty unless a finding names it.
  std::vector<std::vector<uint32_t>> ProgramsOf;
  std::vector<std::string> DefiningFiles;
  std::vector<FileDigest> Digests; ///< Sorted by file.

  static auto fields(auto &J) {
    return std::tie(J.Findings, J.Gaps, J.Inferred, J.Programs, J.ProgramsOf,
                    J.DefiningFiles, J.Digests);
  }
};

Judgment judge(const Snapshot &Index, const LinkModel &Links);

} // namespace odrscan

#endif
