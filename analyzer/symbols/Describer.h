//===--- Describer.h - A target's symbol ------------------------*- C++ -*-===//
// Gives a target its name and all else that a link needs to know of it. Where
// several places would do, the choice does not depend on the order in which
// they were parsed.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_DESCRIBER_H
#define ODRSCAN_ANALYZER_SYMBOLS_DESCRIBER_H

#include "analyzer/record/Files.h"
#include "analyzer/symbols/Linkage.h"
#include "analyzer/symbols/Mangler.h"
#include "analyzer/symbols/Target.h"
#include "index/Symbol.h"
#include <functional>

namespace odrscan::symbols {

/// Picks the first of some locations: the project's before the toolchain's,
/// and then by path and offset.
class FirstLocation {
public:
  void add(clang::SourceLocation Other, Files &Sources);
  clang::SourceLocation get() const { return At; }

private:
  clang::SourceLocation At;
  const SourceFile *File = nullptr;
  unsigned Offset = 0;
};

class Describer {
public:
  Describer(clang::ASTContext &AST, Files &Sources, Mangler &Names,
            const Linkages &Links,
            std::function<Hash(const clang::NamedDecl *)> DefinitionKey)
      : AST(AST), Sources(Sources), Names(Names), Links(Links),
        DefinitionKey(std::move(DefinitionKey)) {}

  Hash keyOf(Target Subject);
  MergedSymbol merged(Target Subject);
  Symbol defined(Target Subject, Linkage Link);
  Symbol needed(Target Subject, clang::SourceLocation FirstUse);

private:
  std::string nameOf(Target Subject);
  Symbol common(Target Subject);
  void explainAbsence(Target Subject, const clang::NamedDecl &Owner,
                      Symbol &Result);
  void findDeclaration(const clang::NamedDecl &Owner, Symbol &Result);

  clang::ASTContext &AST;
  Files &Sources;
  Mangler &Names;
  const Linkages &Links;
  std::function<Hash(const clang::NamedDecl *)> DefinitionKey;
};

} // namespace odrscan::symbols

#endif
