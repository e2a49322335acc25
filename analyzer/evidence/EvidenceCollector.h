//===--- EvidenceCollector.h - Evidence from a lone parse -------*- C++ -*-===//
// The shared pass keeps hashes alone. For the few variants that meet, one unit
// is parsed again, and this turns that parse into all that a finding shows.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_EVIDENCE_EVIDENCECOLLECTOR_H
#define ODRSCAN_ANALYZER_EVIDENCE_EVIDENCECOLLECTOR_H

#include "index/Evidence.h"
#include <vector>

namespace clang {
class CompilerInstance;
} // namespace clang

namespace odrscan {

class Files;
class PreprocessorLog;
class Recorder;

class EvidenceCollector {
public:
  /// Call it once the preprocessor exists, and before the parse starts.
  explicit EvidenceCollector(clang::CompilerInstance &Compiler, Files &Places);

  /// Call it once, after the parse and while the AST lives. Yields a record for
  /// each key that the unit defines or uses, and one for ContextKey.
  std::vector<Evidence> collect(Recorder &Records,
                                const EvidenceRequest &Request);

private:
  clang::CompilerInstance &Compiler;
  PreprocessorLog *Log; ///< Owned by the preprocessor.
};

} // namespace odrscan

#endif
