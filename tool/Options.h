//===--- Options.h - The command line ---------------------------*- C++ -*-===//
// Plain values, so that CLI11 is compiled in one file.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_OPTIONS_H
#define ODRSCAN_TOOL_OPTIONS_H

#include "analyzer/Scan.h"
#include "report/Report.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace odrscan {

enum class Subcommand : uint8_t { Check, Index, Merge, Report, Explain, Dump };

enum class Format : uint8_t {
  Text,
  Json,
  Baseline,
  Sarif,
  GitLab,
  JUnit,
  Html
};

struct Options {
  Subcommand Run = Subcommand::Check;
  std::vector<std::string> Builds; ///< Holds "" if none was named.
  std::string Database;
  std::string Root;
  ScanOptions Scan;
  bool Generate = false;
  unsigned ShardNumber = 0;        ///< From 1.
  unsigned ShardCount = 0;         ///< 0 for a whole scan.
  std::vector<std::string> Shards; ///< The databases to merge.
  Format Layout = Format::Text;
  std::string Output = "-";
  std::string LinkMap;
  std::string SourceUrl;
  std::string Query; ///< What to explain.
  std::string Baseline;
  Filter Selected;
  /// The least severity that fails the run, if any does.
  std::optional<Severity> FailOn = Severity::Error;
  bool Verbose = false;
  /// For tests: show progress after every unit, however short the scan.
  bool EagerProgress = false;
};

/// Nothing if the arguments asked for help, the version or the man page, which
/// it prints.
llvm::Expected<std::optional<Options>> parseOptions(int Count, char **Words);

/// The words of a command that checks the builds of \p Chosen as it does.
std::vector<std::string> recheckWords(const Options &Chosen);

} // namespace odrscan

#endif
