//===--- Generated.h - Have Ninja make the files that units lack *- C++ -*-===//
// A build that is configured but not built lacks its generated headers and
// sources. Ninja knows how to make them, and needs to build nothing else but
// their generators.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_GENERATED_H
#define ODRSCAN_ANALYZER_GENERATED_H

#include "analyzer/commands/Host.h"

#include "index/Unit.h"

namespace odrscan {

/// The commands that make the generated files which are not there yet, if one
/// of \p Units has failed for lack of such a file. \p Folders are the builds'.
std::vector<Words> commandsForMissingFiles(llvm::ArrayRef<std::string> Folders,
                                           llvm::ArrayRef<Unit> Units);

/// Brings the builds' commands up to date, and then every generated header and
/// source.
llvm::Error refreshGeneratedFiles(llvm::ArrayRef<std::string> Folders);

llvm::Error runNinja(llvm::ArrayRef<Words> Commands);

} // namespace odrscan

#endif
