//===--- Preprocessor.h - A command's macros and headers --------*- C++ -*-===//
// Folders become absolute, so that units in different directories compare
// equal. A precompiled header is in one compiler's format, and may not be built
// yet, so the header that it is made from is read in its place.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_PREPROCESSOR_H
#define ODRSCAN_ANALYZER_COMMANDS_PREPROCESSOR_H

#include "analyzer/commands/Flags.h"
#include "llvm/ADT/StringMap.h"

namespace odrscan {

/// The source of each precompiled header that the build makes, by its path.
using PrecompiledHeaders = llvm::StringMap<std::string>;

/// Whether preprocessorWords takes \p F.
bool isPreprocessorFlag(const Flag &F);

/// The words for -cc1 that the preprocessor's flags among \p Flags come to in
/// \p Directory. Fails if the text of a precompiled header cannot be found.
llvm::Expected<Words> preprocessorWords(llvm::ArrayRef<Flag> Flags,
                                        llvm::StringRef Directory,
                                        const PrecompiledHeaders &Precompiled,
                                        PathCache &Paths);

} // namespace odrscan

#endif
