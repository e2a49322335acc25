//===--- Parse.h - A parse that can pause -----------------------*- C++ -*-===//
// Runs Clang's parser one declaration at a time, with the recorder attached.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_PARSE_H
#define ODRSCAN_ANALYZER_ENGINE_PARSE_H

#include "analyzer/engine/Frontend.h"
#include "analyzer/record/Recorder.h"
#include "analyzer/record/TokenLog.h"

namespace clang {
class Parser;
class Sema;
} // namespace clang

namespace odrscan::engine {

class Trace;

class Parse {
public:
  /// If \p Follower is given, it sees every token.
  Parse(Frontend &Front, const ParseCommand &Command, Trace *Follower);
  ~Parse();

  /// Parses declarations until the unit ends, an error occurs, or \p Pause
  /// returns true for the location of the next one. Returns whether it paused.
  bool run(llvm::function_ref<bool(clang::SourceLocation)> Pause);

  /// Parses what is left. Fails with the unit's first error.
  llvm::Expected<UnitRecords> finish();

  /// Where the next declaration starts.
  clang::SourceLocation position() const;
  clang::Sema &sema() { return *Semantics; }
  Recorder &recorder() { return *Records; }

private:
  struct Progress;

  Frontend &Front;
  TokenLog Tokens;
  std::unique_ptr<Recorder> Records;
  std::unique_ptr<clang::Sema> Semantics;
  std::unique_ptr<clang::Parser> Syntax;
  std::unique_ptr<Progress> State;
};

} // namespace odrscan::engine

#endif
