//===--- Meaning.h - What a definition's text resolved to -------*- C++ -*-===//
// One walk over a definition yields its facts, the entities that it needs, and
// the entities that are defined inside it, which get walks of their own.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_MEANING_H
#define ODRSCAN_ANALYZER_RECORD_MEANING_H

#include "analyzer/record/Constants.h"
#include "analyzer/record/Fact.h"
#include "analyzer/record/Files.h"
#include "analyzer/record/Layout.h"
#include <vector>

namespace odrscan {

struct Meaning {
  Hash Value = 0;
  /// The canonical declarations whose definitions it needs.
  std::vector<const clang::NamedDecl *> References;
  /// Those of internal linkage that it odr-uses, or needs complete.
  std::vector<const clang::NamedDecl *> Internals;
  /// In the order of the source.
  std::vector<const clang::NamedDecl *> Nested;
  /// Whether it is or has a variable of static storage that can change.
  bool Mutable = false;
};

class MeaningReader {
public:
  MeaningReader(clang::ASTContext &Context, Files &Sources, Identity &Names,
                Layouts &Shapes)
      : Context(Context), Sources(Sources), Names(Names), Shapes(Shapes),
        Values(Sources) {}

  /// \p Entity is a definition of the project, or an instance. If \p Facts is
  /// given, it receives what the hash covers.
  Meaning ofEntity(const clang::NamedDecl *Entity,
                   std::vector<Fact> *Facts = nullptr);

  /// For a declaration at namespace scope, all of whose entities are nested.
  Meaning ofText(const clang::Decl *D);

private:
  class Walk;

  clang::ASTContext &Context;
  Files &Sources;
  Identity &Names;
  Layouts &Shapes;
  Constants Values;
};

} // namespace odrscan

#endif
