//===--- Selection.h - The files behind some programs -----------*- C++ -*-===//
// Which members a link pulls in is known only once they are parsed, so this
// follows every input that the commands name.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_REUSE_SELECTION_H
#define ODRSCAN_ANALYZER_REUSE_SELECTION_H

#include "index/Link.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringSet.h"
#include <optional>

namespace odrscan {

/// The paths of all that the programs \p Names may link or load. A name is a
/// link's output or its last part. Nothing if there is no name, or one that no
/// link command has: then any unit may matter.
std::optional<llvm::StringSet<>>
filesOfPrograms(const Linking &All, llvm::ArrayRef<std::string> Names);

} // namespace odrscan

#endif
