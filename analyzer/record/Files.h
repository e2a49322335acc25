//===--- Files.h - Where text stands, and whose it is -----------*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_RECORD_FILES_H
#define ODRSCAN_ANALYZER_RECORD_FILES_H

#include "analyzer/commands/ParseCommand.h"
#include "index/Hash.h"
#include "index/Place.h"
#include "index/Root.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <deque>

namespace odrscan {

struct SourceFile {
  /// Empty for text that is in no file, such as the predefined macros.
  std::string RealPath;
  std::string Path; ///< As it is stored.
  Hash Key = 0;     ///< Of the real path, or 0 if there is none.
  /// Whether it is a header of the compiler or its libraries, or in no file.
  bool Toolchain = true;
};

/// Answers for the files of one FileManager, and remembers its answers.
class FileCatalog {
public:
  FileCatalog(const Root &Top, const ToolchainHeaders &Toolchain)
      : Top(Top), Toolchain(Toolchain) {}

  const Root &root() const { return Top; }
  const SourceFile &describe(clang::OptionalFileEntryRef File);

private:
  const Root &Top;
  const ToolchainHeaders &Toolchain;
  llvm::DenseMap<const clang::FileEntry *, const SourceFile *> Known;
  std::deque<SourceFile> Storage;
  SourceFile NoFile;
};

/// Answers for the locations of one parse. The result of a macro stands where
/// the macro is used.
class Files {
public:
  Files(const clang::SourceManager &Sources, FileCatalog &Catalog)
      : Sources(Sources), Catalog(Catalog) {}

  const Root &root() const { return Catalog.root(); }
  const clang::SourceManager &sources() const { return Sources; }

  const SourceFile &describe(clang::OptionalFileEntryRef File) {
    return Catalog.describe(File);
  }
  const SourceFile &fileOf(clang::FileID File);
  const SourceFile &fileAt(clang::SourceLocation At) {
    return fileOf(Sources.getFileID(Sources.getExpansionLoc(At)));
  }
  bool inToolchain(clang::SourceLocation At) { return fileAt(At).Toolchain; }
  Place placeOf(clang::SourceLocation At);

  /// After shared headers, the unit's source is not Clang's main file.
  void setUnitSource(clang::FileID File) { UnitSource = File; }
  bool inUnitSource(clang::SourceLocation At) const {
    return Sources.getFileID(Sources.getExpansionLoc(At)) == UnitSource;
  }

  /// An extra is a header that was parsed though the unit does not include it.
  void markExtra(Hash Key) { Extras.insert(Key); }
  bool isExtra(const SourceFile &File) const {
    return Extras.contains(File.Key);
  }
  bool isExtra(clang::SourceLocation At) { return isExtra(fileAt(At)); }

private:
  const clang::SourceManager &Sources;
  FileCatalog &Catalog;
  llvm::DenseMap<clang::FileID, const SourceFile *> Known;
  clang::FileID UnitSource;
  llvm::DenseSet<Hash> Extras;
};

} // namespace odrscan

#endif
