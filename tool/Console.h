//===--- Console.h - The tool's own messages --------------------*- C++ -*-===//
// Errors, progress and verbose output share stderr. A terminal gets one line of
// progress that is redrawn, a log gets a plain line now and then, and a short
// scan prints none.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_CONSOLE_H
#define ODRSCAN_TOOL_CONSOLE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"
#include <chrono>
#include <string>

namespace odrscan {

/// Prints "odrscan: error: ...".
void printError(llvm::Error Failure);

/// Prints "odrscan: warning: ...".
void printWarning(const llvm::Twine &Message);

/// From now on, Ctrl-C and a request to terminate say how a scan goes on.
void explainInterrupts();

class Console {
public:
  Console(bool Verbose, bool EagerProgress);
  ~Console();

  void note(const llvm::Twine &Text);

  /// Prints a line of verbose output.
  void detail(const llvm::Twine &Text);

  /// Runs \p Work as the pass \p Name, whose time is part of verbose output.
  auto pass(llvm::StringRef Name, auto Work) {
    beginPass(Name);
    auto Result = Work();
    endPass();
    return Result;
  }

  /// Tells that the running pass has finished \p Done of \p Total units.
  void progress(size_t Done, size_t Total);

private:
  using Clock = std::chrono::steady_clock;

  void beginPass(llvm::StringRef Name);
  void endPass();
  void eraseProgress();

  bool Verbose;
  bool Terminal;
  Clock::duration FirstDelay{}; ///< Before a pass shows any progress.
  Clock::duration Interval{};
  std::string Pass;
  Clock::time_point Started;
  Clock::time_point FirstDone;
  Clock::time_point NextProgress;
  bool ProgressOnScreen = false;
};

} // namespace odrscan

#endif
