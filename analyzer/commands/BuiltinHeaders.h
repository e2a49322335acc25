//===--- BuiltinHeaders.h - Clang's stddef.h and intrinsics -----*- C++ -*-===//
// Clang is linked in, but its own headers are files. An installed odrscan has
// them beside it, wherever the installation has been moved to. One that was
// never installed reads those of the LLVM that it was built with.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_BUILTINHEADERS_H
#define ODRSCAN_ANALYZER_COMMANDS_BUILTINHEADERS_H

#include "llvm/Support/Error.h"
#include <string>

namespace odrscan {

/// The real path of Clang's resource folder. It differs between copies of one
/// executable, so nothing that decides reuse may spell it.
const std::string &resourceFolder();

/// The real path of the folder with the headers, which lies in that one.
const std::string &builtinHeaders();

/// Fails if they are not there, so that hardly any unit could be parsed.
llvm::Error requireBuiltinHeaders();

} // namespace odrscan

#endif
