//===--- InputText.h - The text of a file that a user names -----*- C++ -*-===//
// Lists of commands, response files, scripts, settings and baselines are all
// read here. Whatever a path turns out to name, the read ends: a file that is
// too large, a device and a pipe that nothing writes to are errors.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_INPUTTEXT_H
#define ODRSCAN_INDEX_INPUTTEXT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <cstdint>
#include <string>

namespace odrscan {

constexpr uint64_t Megabyte = uint64_t{1} << 20;
/// For what describes a whole build.
constexpr uint64_t LargestInput = 8192 * Megabyte;
/// For what describes one command, and for what people write.
constexpr uint64_t LargestPart = 64 * Megabyte;

/// "it is larger than the limit of 64 MB"
llvm::Error tooLarge(uint64_t Limit);

/// The text at \p Path in UTF-8, less a byte order mark. An error holds only
/// the reason.
llvm::Expected<std::string> loadText(llvm::StringRef Path, uint64_t Limit);

/// Likewise, but an error names the file and the way forward.
llvm::Expected<std::string> readText(llvm::StringRef Path,
                                     uint64_t Limit = LargestPart);

} // namespace odrscan

#endif
