//===--- CompilerBranches.h - Text that depends on the compiler -*- C++ -*-===//
// Clang parses every unit, whichever compiler the build uses. Under an #if that
// asks who the compiler is, directly or through the project's macros, the real
// object may have a definition that Clang skips, or lack a reference.
//
// The branches are found from the directives' text, taken or not, so that the
// order in which the files were read plays no part.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_COMPILERBRANCHES_H
#define ODRSCAN_ANALYZER_SYMBOLS_COMPILERBRANCHES_H

#include "analyzer/record/Files.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <vector>

namespace odrscan::symbols {

class CompilerBranches {
public:
  explicit CompilerBranches(Files &Sources) : Sources(Sources) {}

  /// Reads the project's files that were entered since the last call.
  void update();

  /// Whether \p At stands in such a branch.
  bool covers(clang::SourceLocation At) const;

  /// See SymbolTable::CompilerSpecific.
  std::vector<Hash> identifiers() const;

private:
  /// From an #if to its #endif, or one #define.
  struct Region {
    const clang::FileEntry *File = nullptr;
    uint32_t Begin = 0;
    uint32_t End = 0;
    std::vector<llvm::StringRef> Defines; ///< In it, at any depth.
    bool Depends = false;
  };

  void read(clang::FileEntryRef File, llvm::StringRef Text);
  void addQuestion(uint32_t Of, llvm::ArrayRef<llvm::StringRef> Words);
  void spread();

  Files &Sources;
  llvm::DenseSet<const clang::FileEntry *> Known;
  std::vector<std::pair<const clang::FileEntry *, llvm::StringRef>> Bodies;
  std::vector<Region> Regions;
  /// For each macro, the regions that would depend on the compiler if it did.
  llvm::DenseMap<llvm::StringRef, llvm::SmallVector<uint32_t, 2>> Readers;
  llvm::DenseSet<llvm::StringRef> Macros; ///< Those that depend on it.
  std::vector<uint32_t> Fresh;            ///< Found to depend, and not spread.
  llvm::DenseMap<const clang::FileEntry *, std::vector<uint32_t>> Branches;
};

} // namespace odrscan::symbols

#endif
