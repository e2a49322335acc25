//===--- Root.h - Paths that survive another checkout -----------*- C++ -*-===//
// Records hold paths relative to the root, so that a database and its findings
// are the same wherever the sources are checked out. What a parse records also
// has an alias in place of each build folder, so that a scan in another build
// folder can reuse it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_ROOT_H
#define ODRSCAN_INDEX_ROOT_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <tuple>
#include <vector>

namespace odrscan {

/// \p Path, taken from \p Directory if it is relative, with symbolic links and
/// dots resolved. The part that does not exist yet is resolved by its text.
std::string realPath(llvm::StringRef Directory, llvm::StringRef Path);

/// What is left of \p Path inside \p Folder, if it is that or lies in it.
std::optional<llvm::StringRef> restBelow(llvm::StringRef Folder,
                                         llvm::StringRef Path);

/// Every alias has this in it.
constexpr llvm::StringLiteral AliasPrefix = "{odrscan-build-";

struct Alias {
  std::string Stored; ///< "{odrscan-build-1}"
  std::string Meant;  ///< "build/debug"

  static auto fields(auto &A) { return std::tie(A.Stored, A.Meant); }
};

/// Puts what each of \p Aliases means in its place.
void resolveAliases(std::string &Text, llvm::ArrayRef<Alias> Aliases);

class Root {
public:
  Root() = default;
  /// \p Directory is a real path.
  explicit Root(std::string Directory) : Directory(std::move(Directory)) {}

  const std::string &directory() const { return Directory; }

  /// From now on, spells by aliases those of \p Folders, which are real paths,
  /// that do not hold the root. Returns what undoes that.
  std::vector<Alias> aliasBuilds(llvm::ArrayRef<std::string> Folders);

  /// The stored form of a real path: relative below the root, "." for the root
  /// itself, and unchanged elsewhere.
  std::string relative(llvm::StringRef RealPath) const;

  /// The path whose stored form is \p Stored.
  std::string absolute(llvm::StringRef Stored) const;

  /// \p Text with each mention of the root spelled \p As: for a word of a
  /// command, a string literal or a printed type.
  std::string scrub(llvm::StringRef Text, llvm::StringRef As = ".") const;

private:
  std::string Directory = "/";
  std::vector<Alias> Builds; ///< With real paths, an inner folder first.
};

} // namespace odrscan

#endif
