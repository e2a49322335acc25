//===--- Directives.h - Preprocess without reading the text -----*- C++ -*-===//
// Clang's preprocessor can run on a file's directives alone. Each file is read
// and scanned once here, for all the units that a process outlines.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_DIRECTIVES_H
#define ODRSCAN_ANALYZER_ENGINE_DIRECTIVES_H

#include "analyzer/engine/Frontend.h"
#include "analyzer/engine/VersionHeader.h"

namespace odrscan::engine {

class DirectiveCache : public clang::DependencyDirectivesGetter {
public:
  explicit DirectiveCache(FileCache &Seen) : Seen(Seen) {}

  /// Makes \p Front read directives only. \p Read also learns which of the
  /// project's macros the skipped text spells.
  void serve(Frontend &Front, Trace &Read);

private:
  class Callbacks;
  struct Spelling {
    uint32_t Offset;
    Hash Name;
  };
  struct Scanned {
    std::unique_ptr<llvm::MemoryBuffer> Text;
    llvm::SmallVector<clang::dependency_directives_scan::Token, 0> Tokens;
    llvm::SmallVector<clang::dependency_directives_scan::Directive, 0>
        Directives;
    std::vector<Spelling> Spellings;
  };

  static std::vector<Spelling> findSpellings(llvm::StringRef Text);
  const Scanned &scan(clang::FileEntryRef File);
  std::unique_ptr<DependencyDirectivesGetter>
  cloneFor(clang::FileManager &) override {
    return std::make_unique<DirectiveCache>(Seen);
  }
  std::optional<llvm::ArrayRef<clang::dependency_directives_scan::Directive>>
  operator()(clang::FileEntryRef File) override;

  FileCache &Seen;
  std::unordered_map<const clang::FileEntry *, Scanned> Known;
  std::unordered_map<const clang::FileEntry *, VersionHeader> VersionHeaders;
  const Trace *Served = nullptr;
};

} // namespace odrscan::engine

#endif
