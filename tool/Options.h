//===--- Options.h - The command line ---------------------------*- C++ -*-===//
// Plain values, so that CLI11 is compiled in one file.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_OPTIONS_H
#define ODRSCAN_TOOL_OPTIONS_H

#include "analyzer/Scan.h"
#include "report/Finding.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>
#include <vector>

namespace odrscan {

enum class Subcommand : uint8_t { Check, Index, Report, Dump };

enum class Format : uint8_t { Text, Json };

struct Options {
  Subcommand Run = Subcommand::Check;
  std::vector<std::string> Builds; ///< Holds "" if none was named.
  std::string Database;
  std::string Root;
  ScanOptions Scan;
  Format Layout = Format::Text;
  std::string Output = "-";
  std::string LinkMap;
  /// The least severity that fails the run, if any does.
  std::optional<Severity> FailOn = Severity::Error;
  bool Verbose = false;
  /// For tests: show progress after every unit, however short the scan.
  bool EagerProgress = false;
};

/// Nothing if the arguments asked for help or the version, which it prints.
llvm::Expected<std::optional<Options>> parseOptions(int Count, char **Words);

} // namespace odrscan

#endif
