//===--- OutputFile.h - A file that the user asked for ----------*- C++ -*-===//
// A report that was written only in part must not pass for a whole one, so
// every failure to write is an error.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_TOOL_OUTPUTFILE_H
#define ODRSCAN_TOOL_OUTPUTFILE_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/raw_ostream.h"
#include <memory>
#include <string>

namespace odrscan {

class OutputFile {
public:
  /// "-" is stdout. With an empty \p Path, nothing is opened or written.
  explicit OutputFile(std::string Path) : Path(std::move(Path)) {}

  /// Fails if writing here would overwrite \p Other, which is \p Role.
  llvm::Error keepApartFrom(llvm::StringRef Other, llvm::StringRef Role) const;

  /// Creates or empties the file.
  llvm::Error open();

  llvm::Error write(llvm::function_ref<void(llvm::raw_ostream &)> Writer);

private:
  llvm::Error failure(const llvm::Twine &Why) const;

  std::string Path;
  std::unique_ptr<llvm::raw_fd_ostream> Stream;
};

} // namespace odrscan

#endif
