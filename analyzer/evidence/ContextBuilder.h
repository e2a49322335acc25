//===--- ContextBuilder.h - Fill in a unit's context ------------*- C++ -*-===//
// Turns Clang's locations and strings into the small numbers that evidence is
// made of, and keeps each text and each marked line once.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_EVIDENCE_CONTEXTBUILDER_H
#define ODRSCAN_ANALYZER_EVIDENCE_CONTEXTBUILDER_H

#include "analyzer/record/Files.h"
#include "index/Evidence.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace clang {
class LangOptions;
} // namespace clang

namespace odrscan {

class ContextBuilder {
public:
  ContextBuilder(Files &Places, const clang::LangOptions &Language);

  Files &files() { return Places; }
  const clang::SourceManager &sources() const { return Places.sources(); }
  UnitContext &context() { return Context; }

  /// Stores \p Text without the root. A long one is cut, and ends in its hash.
  TextID text(llvm::StringRef Text);
  uint32_t macroList(std::vector<TextID> Names);

  void enterFile(clang::FileID File);
  /// Where \p At is written or, in a macro's body, where that macro is used.
  Spot spotOf(clang::SourceLocation At) const;
  /// The first line of \p Range, and the number of its last.
  std::pair<Spot, uint32_t> linesOf(clang::SourceRange Range) const;
  /// The token at that spot, whose line is kept to be shown.
  Mark markOf(clang::SourceLocation At);
  /// Keeps the first lines of code of the project's header that holds \p At,
  /// by which its versions are told from its namesakes.
  void sampleHeader(clang::SourceLocation At);

  UnitContext finish();

private:
  Files &Places;
  const clang::LangOptions &Language;
  UnitContext Context;
  llvm::StringMap<TextID> TextIDs;
  llvm::DenseMap<clang::FileID, uint32_t> InclusionIDs;
  std::map<std::vector<TextID>, uint32_t> ListIDs;
  std::map<Spot, TextID> Lines;
  llvm::DenseSet<uint32_t> Sampled;
};

} // namespace odrscan

#endif
