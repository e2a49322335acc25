//===--- OutputFile.h - A file that the user asked for ----------*- C++ -*-===//
// A report that was written only in part must not pass for a whole one, so
// every failure to write is an error, and a file is replaced only once its
// successor is complete.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_OUTPUTFILE_H
#define ODRSCAN_TOOL_OUTPUTFILE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"

#include <string>

namespace odrscan {

class OutputFile {
public:
  /// "-" is stdout. With an empty \p Path, nothing is opened or written.
  explicit OutputFile(std::string Path) : Path(std::move(Path)) {}

  /// Fails if writing here would overwrite \p Other, which is \p Role.
  llvm::Error keepApartFrom(llvm::StringRef Other, llvm::StringRef Role) const;

  /// Fails if the file cannot be made, which is better known before a long
  /// scan.
  llvm::Error tryOut() const;

  llvm::Error write(llvm::function_ref<void(llvm::raw_ostream &)> Writer) const;

private:
  /// The regular file to replace. Empty for stdout, a pipe or a device.
  std::string replaced() const;

  llvm::Error failure(const llvm::Twine &Why, llvm::StringRef Help) const;

  std::string Path;
};

} // namespace odrscan

#endif
