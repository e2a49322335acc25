//===--- VersionHeader.h - libstdc++'s table of features --------*- C++ -*-===//
// Since GCC 14, each header of libstdc++ names its features and then includes
// <bits/version.h>, which has no guard and some 2,000 directives. A unit reads
// it dozens of times, which would be most of an outline's work. But a section
// of it that has run without effect has none the next time either, unless a
// macro that it names has changed.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_VERSIONHEADER_H
#define ODRSCAN_ANALYZER_ENGINE_VERSIONHEADER_H

#include "analyzer/engine/Trace.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "llvm/ADT/BitVector.h"

namespace odrscan::engine {

inline bool isVersionHeader(const SourceFile &File) {
  return File.Toolchain && File.Path.ends_with("/bits/version.h");
}

class VersionHeader {
public:
  using Directive = clang::dependency_directives_scan::Directive;

  /// \p Directives are those of \p Text, and must outlive this.
  VersionHeader(llvm::StringRef Text, llvm::ArrayRef<Directive> Directives);

  /// Forgets the last unit's macros.
  void startUnit();

  /// The directives that can have an effect if the file is entered after \p
  /// Read. They are valid until the next call.
  llvm::ArrayRef<Directive> enter(const Trace &Read);

private:
  /// A directive outside any conditional, or one whole conditional.
  struct Section {
    llvm::ArrayRef<Directive> Directives;
    /// The names that it may define or undefine.
    llvm::SmallVector<Hash, 2> Writes;
    /// Whether it does more than test and set macros.
    bool Always = false;
  };

  struct Name {
    /// The sections that spell it.
    llvm::SmallVector<unsigned, 2> Sections;
    Hash Value = MacroWrite::Undefined;
  };

  llvm::BitVector takeChanges(const Trace &Read);

  llvm::ArrayRef<Directive> Whole;
  std::vector<Section> Sections;
  llvm::DenseMap<Hash, Name> Names;
  /// Of the unit that is being read.
  unsigned Entries = 0;
  size_t PiecesTaken = 0;
  std::vector<Directive> Chosen;
};

} // namespace odrscan::engine

#endif
