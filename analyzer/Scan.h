//===--- Scan.h - Parse a build's units -------------------------*- C++ -*-===//
// Every parse runs in a process of its own, so that a crash, a hang or a lack
// of memory costs one unit. The caller must have no other thread running.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SCAN_H
#define ODRSCAN_ANALYZER_SCAN_H

#include "analyzer/Build.h"
#include "index/Evidence.h"
#include "index/Unit.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace odrscan {

enum class Sharing : uint8_t {
  None,       ///< Parse each unit alone.
  Profitable, ///< Share where it saves time.
  All,        ///< Share all that the checks allow.
};

/// The checks that keep sharing from changing a result.
enum class SharingCheck : uint8_t { None, Macros, Names, Instances };

struct ScanOptions {
  unsigned Jobs = 1;
  Sharing Share = Sharing::Profitable;
  /// For the tests that show that each check is needed.
  SharingCheck Disabled = SharingCheck::None;
  unsigned TimeLimitSeconds = 600;      ///< For one unit.
  unsigned MemoryLimitMegabytes = 8192; ///< For one unit.
};

struct UnitOutcome {
  UnitID ID = 0;
  /// Why it could not be parsed, or empty if it was.
  std::string Failure;
  /// The header that it failed to find, if that is why.
  std::string Missing;
  UnitRecords Records;
  std::vector<std::string> Inputs; ///< Each an encoded InputFile.
  std::vector<Evidence> Evidences; ///< Of gatherEvidence alone.
  /// How many of its headers were parsed once for several units.
  uint32_t SharedHeaders = 0;
  /// Why each earlier try at sharing was given up, for verbose output.
  std::vector<std::string> Retries;
};

/// Parses the units \p IDs and calls \p Done once for each, in any order. An
/// error from \p Done ends the scan.
llvm::Error scanUnits(const Build &Input, llvm::ArrayRef<UnitID> IDs,
                      const ScanOptions &Options,
                      llvm::function_ref<llvm::Error(UnitOutcome)> Done);

/// Parses each request's unit alone and calls \p Done with its records, which
/// are the reference for the shared ones, and with the evidence asked for.
llvm::Error gatherEvidence(const Build &Input,
                           llvm::ArrayRef<EvidenceRequest> Requests,
                           const ScanOptions &Options,
                           llvm::function_ref<llvm::Error(UnitOutcome)> Done);

} // namespace odrscan

#endif
