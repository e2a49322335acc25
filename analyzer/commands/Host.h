//===--- Host.h - The files and programs around a build ---------*- C++ -*-===//
// Reading a build asks the same few questions of the machine many times, so the
// answers about paths are remembered. No program is run through a shell.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_HOST_H
#define ODRSCAN_ANALYZER_COMMANDS_HOST_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace odrscan {

using Words = std::vector<std::string>;

/// realPath, at the price of one system call for each new name.
class PathCache {
public:
  /// \p Directory is absolute. The result lives as long as the cache.
  const std::string &real(llvm::StringRef Directory, llvm::StringRef Path);

  /// Like real, but the last name stays as it is, be it a symbolic link.
  std::string named(llvm::StringRef Directory, llvm::StringRef Path);

private:
  llvm::StringMap<std::string> Known;
};

/// The text of a file, less a byte order mark.
llvm::Expected<std::string> readText(llvm::StringRef Path);

/// The absolute path of the program that a command run in \p Directory means by
/// \p Name. Empty if there is none.
std::string findProgram(llvm::StringRef Directory, llvm::StringRef Name);

struct ProgramOutput {
  std::string Out;
  std::string Err;
};

/// Runs the program whose path is the first of \p Arguments, in the C locale
/// and with no input. Fails unless it exits with 0 within \p Seconds, of which
/// 0 is no limit.
llvm::Expected<ProgramOutput> runProgram(llvm::ArrayRef<std::string> Arguments,
                                         unsigned Seconds = 60);

} // namespace odrscan

#endif
