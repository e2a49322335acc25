//===--- InputFile.h - What a parse took from the disk ----------*- C++ -*-===//
// A parse depends on the text of the files that it read, and on what each name
// of a header could stand for. Units mostly agree in both, so they are kept by
// file, as records that units share. Paths are in their stored form.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_REUSE_INPUTFILE_H
#define ODRSCAN_ANALYZER_REUSE_INPUTFILE_H

#include "index/Hash.h"
#include "index/Root.h"
#include <string>
#include <tuple>
#include <vector>

namespace odrscan {

/// An #include, __has_include or #embed.
struct HeaderLookup {
  std::string Name;
  /// Where it is tried first: the includer's folder. Empty for <name>.
  std::string Folder;
  /// Whether the search path matters too.
  bool Searched = true;
  Hash Found = 0; ///< As HeaderFinder gives it.

  static auto fields(auto &L) {
    return std::tie(L.Name, L.Folder, L.Searched, L.Found);
  }
};

struct InputFile {
  std::string Path; ///< Empty for the text that stands for the command.
  Hash Content = 0;
  std::vector<HeaderLookup> Lookups;

  static auto fields(auto &F) { return std::tie(F.Path, F.Content, F.Lookups); }
};

/// A hash of \p Text that is the same in another checkout or build folder, even
/// if it names them, as generated files and commands do.
inline Hash portableHash(const Root &Top, llvm::StringRef Text) {
  return hashText(Top.scrub(Text, "{odrscan-root}"));
}

} // namespace odrscan

#endif
