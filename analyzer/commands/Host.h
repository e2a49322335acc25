//===--- Host.h - The paths around a build ----------------------*- C++ -*-===//
// Reading a build asks the same few questions of the machine many times, so the
// answers about paths are remembered.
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

} // namespace odrscan

#endif
