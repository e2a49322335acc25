//===--- Suppressions.cpp - Fuzz comments, settings and patterns ----------===//
// The input is read as a source with comments and as a settings file. Its first
// line is also a name and a pattern, and its second a path to match.
//===----------------------------------------------------------------------===//

#include "index/Patterns.h"
#include "index/Settings.h"
#include "report/gate/Comments.h"
#include "report/gate/Names.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  using namespace odrscan;
  const llvm::StringRef Text(Data, Size);
  for (const SuppressingComment &Each : findComments("ring.h", Text))
    if (Each.Mistake.empty() && Each.Reason.empty())
      llvm::report_fatal_error("a comment suppresses without a reason");

  if (const auto Read = expectedToOptional(parseSettings(Text)))
    for (const Suppression &Each : Read->Suppressions)
      if (Each.Reason.empty() || (Each.Rules.empty() && Each.Entities.empty() &&
                                  Each.Causes.empty() && Each.Paths.empty()))
        llvm::report_fatal_error("an entry lacks a reason, or suppresses all");

  const auto [Pattern, Rest] = Text.split('\n');
  std::ignore = bareName(Pattern);
  std::ignore = liesUnder(Rest.split('\n').first, Pattern.str());
  return 0;
}
