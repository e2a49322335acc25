//===--- TextState.h - What surrounds a point in the text -------*- C++ -*-===//
// A header means something else inside braces, in the middle of a declaration
// or under a pragma. This follows all three from the tokens alone, since the
// parser runs a token behind the preprocessor.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_TEXTSTATE_H
#define ODRSCAN_ANALYZER_ENGINE_TEXTSTATE_H

#include "index/Hash.h"
#include "clang/Lex/Token.h"
#include "llvm/ADT/SmallVector.h"
#include <map>

namespace odrscan::engine {

class TextState {
public:
  /// Between declarations at file scope, with no pragma in force.
  static constexpr Hash Neutral = 0;
  /// The same, but for extern "C" { }.
  static constexpr Hash InCLinkage = 1;

  /// Takes a token that the parser gets.
  void add(const clang::Token &Next);
  /// Takes the words of a pragma, without its punctuation.
  void addPragma(llvm::ArrayRef<llvm::StringRef> Words);

  /// Equal for two points of one parse that are surrounded alike.
  Hash current() const;

private:
  /// The open braces. That of an extern "C" block has no location.
  llvm::SmallVector<clang::SourceLocation> Braces;
  /// The last token, if it ends no declaration.
  clang::SourceLocation Unfinished;
  bool AfterC = false;
  /// For each pragma, the value in force and those that were pushed under it.
  std::map<llvm::StringRef, llvm::SmallVector<Hash>> Pragmas;
};

} // namespace odrscan::engine

#endif
