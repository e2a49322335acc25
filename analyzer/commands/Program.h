//===--- Program.h - Run a compiler or Ninja --------------------*- C++ -*-===//
// Every program that odrscan starts is started here: directly, never through a
// shell. It leaves no file behind, and is told to end when odrscan does.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_PROGRAM_H
#define ODRSCAN_ANALYZER_COMMANDS_PROGRAM_H

#include "analyzer/commands/Host.h"

namespace odrscan {

/// The path of the program that a command run in \p Directory means by \p Name.
/// Empty if there is none.
std::string findProgram(llvm::StringRef Directory, llvm::StringRef Name);

struct ProgramOutput {
  bool Succeeded = false; ///< False too if it could not be executed.
  std::string Out;
  std::string Err;
};

constexpr unsigned SecondsForAnswer = 60;

/// Runs the program whose path is the first of \p Arguments, in the C locale
/// and with no input. Fails if it did not come to its own end: it was killed,
/// or took more than \p Seconds, of which 0 is no limit. With a limit the run
/// is taken for a question, and repeated once if it fails: a process of it may
/// have been killed from outside.
llvm::Expected<ProgramOutput> runProgram(Words Arguments,
                                         unsigned Seconds = SecondsForAnswer);

/// The output of the ninja on the PATH, which must succeed.
llvm::Expected<std::string> askNinja(llvm::ArrayRef<std::string> Options,
                                     unsigned Seconds = SecondsForAnswer);

} // namespace odrscan

#endif
