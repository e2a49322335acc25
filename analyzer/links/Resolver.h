//===--- Resolver.h - Find the inputs of each link --------------*- C++ -*-===//
// A report is made with no file system, so every -l, script and need of a
// library is settled here, the way that GNU ld would settle it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_LINKS_RESOLVER_H
#define ODRSCAN_ANALYZER_LINKS_RESOLVER_H

#include "analyzer/links/DiskFile.h"
#include "analyzer/links/Products.h"
#include "index/Root.h"

namespace odrscan {

class Resolver {
public:
  Resolver(Products &Files, const Root &Top, PathCache &Paths)
      : Files(Files), Top(Top), Paths(Paths) {}

  void addLink(LinkCommand Step);

  /// Reads the library at the real path \p Path, with those that it needs.
  /// Returns whether it is a shared library.
  bool addLoadedLibrary(const std::string &Path);

  Linking take();

private:
  void addOperand(const Operand &Each);
  void addFile(const Found &File, const Operand &As);
  void addScript(const Script &Text, llvm::StringRef Path, const Operand &As);
  void addExports(const Words &Scripts, std::vector<ExportPattern> &Into);
  void addLazyArchive(llvm::ArrayRef<Operand> Objects);
  void addNeeds(const std::string &Path, Binary &Library);
  void setFolders();

  std::optional<Found> search(llvm::ArrayRef<std::string> Where,
                              llvm::ArrayRef<std::string> Names);
  std::optional<Found> orInstalled(std::optional<Found> File,
                                   llvm::ArrayRef<std::string> Names);
  bool isCopyOf(const std::string &Path, const LinkCommand &Library);
  DiskFile &read(const std::string &Path);
  /// Reads \p Path, and if it is a binary, makes it one of the prebuilt files.
  DiskFile &use(const std::string &Path);

  Products &Files;
  const Root &Top;
  PathCache &Paths;
  std::map<std::string, DiskFile> Disk;
  std::map<Words, std::string> LazyArchives;
  llvm::StringMap<unsigned> LazyNames;
  Linking Result;

  LinkCommand Current;
  /// The real paths that Current searches, its own first.
  Words Folders;
  size_t OwnFolders = 0;
  Words OpenScripts;
  size_t ScriptsRead = 0;
};

} // namespace odrscan

#endif
