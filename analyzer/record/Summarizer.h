//===--- Summarizer.h - One definition as a record --------------*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_RECORD_SUMMARIZER_H
#define ODRSCAN_ANALYZER_RECORD_SUMMARIZER_H

#include "analyzer/record/Layout.h"
#include "analyzer/record/Meaning.h"
#include "analyzer/record/TokenLog.h"
#include "analyzer/record/TypeParts.h"
#include "analyzer/symbols/Mangler.h"
#include "index/Definition.h"

namespace odrscan {

struct Summary {
  const clang::NamedDecl *Decl = nullptr;
  /// Null if the definition matters only for what it refers to.
  const SourceFile *File = nullptr;
  /// Without Internals, whose keys are known once they are defined.
  Definition Def;
  Meaning Links;
};

class Summarizer {
public:
  Summarizer(clang::ASTContext &Context, Files &Sources, TokenLog &Tokens,
             Mangler &Symbols, TypeParts &Parts);

  /// For an entity whose tokens are in the log.
  Summary ofWritten(const clang::NamedDecl *Entity);
  /// For a definition that the compiler made: an instance, or a defaulted
  /// function.
  Summary ofMade(const clang::NamedDecl *Entity);
  /// What the meaning hash of \p Made covers.
  std::vector<Fact> factsOf(const Summary &Made);
  MeaningReader &meanings() { return Meanings; }

  Hash keyOf(const clang::NamedDecl *D);
  /// Empty for what has no mangled name.
  std::string symbolOf(const clang::NamedDecl *D);

private:
  void describe(Summary &Result, const clang::NamedDecl *Source);
  void describeToolchainInstance(Summary &Result,
                                 const clang::NamedDecl *Pattern);
  std::vector<Hash> reachOf(const clang::NamedDecl *Entity);
  void addMembers(TagList &Tags, const clang::RecordDecl *Record);

  clang::ASTContext &Context;
  Files &Sources;
  TokenLog &Tokens;
  Mangler &Symbols;
  TypeParts &Parts;
  Identity Names;
  Layouts Shapes;
  MeaningReader Meanings;
  llvm::DenseMap<const clang::Decl *, Hash> TagKeys;
};

} // namespace odrscan

#endif
