//===--- Root.h - Paths that survive another checkout -----------*- C++ -*-===//
// Records hold paths relative to the root, so that a database and its findings
// are the same wherever the sources are checked out.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_ROOT_H
#define ODRSCAN_INDEX_ROOT_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace odrscan {

/// \p Path, taken from \p Directory if it is relative, with symbolic links and
/// dots resolved. The part that does not exist yet is resolved by its text.
std::string realPath(llvm::StringRef Directory, llvm::StringRef Path);

class Root {
public:
  Root() = default;
  /// \p Directory is a real path.
  explicit Root(std::string Directory) : Directory(std::move(Directory)) {}

  const std::string &directory() const { return Directory; }

  /// The stored form of a real path: relative below the root, "." for the root
  /// itself, and unchanged elsewhere.
  std::string relative(llvm::StringRef RealPath) const;

  /// \p Text with each mention of the root spelled ".": for a word of a
  /// command, a string literal or a printed type.
  std::string scrub(llvm::StringRef Text) const;

private:
  std::string Directory = "/";
};

} // namespace odrscan

#endif
