//===--- TargetPragmas.h - Where #pragma GCC target holds -------*- C++ -*-===//
// GCC compiles each function that is declared under this pragma for the
// instruction sets that it names. Clang ignores it, so it is logged here.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_TARGETPRAGMAS_H
#define ODRSCAN_ANALYZER_SYMBOLS_TARGETPRAGMAS_H

#include "clang/Basic/SourceLocation.h"
#include <string>
#include <vector>

namespace clang {
class FunctionDecl;
class Preprocessor;
} // namespace clang

namespace odrscan::symbols {

struct TargetChoice {
  std::string Options;      ///< "avx2,fma". Empty for the command's own.
  clang::SourceLocation At; ///< The last pragma that added to them.
};

class TargetPragmas {
public:
  /// Must stay in place for as long as \p PP reads.
  explicit TargetPragmas(clang::Preprocessor &PP);

  /// What GCC compiles \p Function for, or null if no pragma says. An instance
  /// goes by its template.
  const TargetChoice *choiceFor(const clang::FunctionDecl &Function) const;

private:
  class Handler;

  struct Step {
    clang::SourceLocation From;
    TargetChoice InForce;
  };

  const clang::SourceManager &Sources;
  std::vector<Step> Steps; ///< In the order of reading.
  std::vector<TargetChoice> Pushed;
};

} // namespace odrscan::symbols

#endif
