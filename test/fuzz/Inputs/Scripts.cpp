//===--- Scripts.cpp - Fuzz version scripts and linker scripts ------------===//
// The input is read as both.
//===----------------------------------------------------------------------===//

#include "analyzer/links/Script.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  const llvm::StringRef Text(Data, Size);
  llvm::consumeError(odrscan::parseVersionScript(Text).takeError());
  if (const auto Read = expectedToOptional(odrscan::parseLinkerScript(Text)))
    for (const odrscan::ScriptInput &Input : Read->Inputs)
      if (Input.Group > Read->Groups)
        llvm::report_fatal_error("an input is in a group that does not exist");
  return 0;
}
