//===--- DiskFile.h - A link's input from outside the build -----*- C++ -*-===//
// A linker tells objects, archives, shared libraries and scripts apart by their
// content, not by their names: libc.so is a script.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_LINKS_DISKFILE_H
#define ODRSCAN_ANALYZER_LINKS_DISKFILE_H

#include "analyzer/links/Script.h"
#include <variant>

namespace odrscan {

struct Binary {
  /// With no path yet, and its needs as it names them: "libc.so.6".
  Prebuilt Record;
  Words RunFolders; ///< Where it says that they are.
};

/// The first alternative is a file that cannot be read, or only in part.
using DiskFile = std::variant<std::monostate, Binary, Script>;

DiskFile readDiskFile(llvm::StringRef Path);

} // namespace odrscan

#endif
