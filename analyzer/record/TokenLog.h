//===--- TokenLog.h - The tokens that the parser saw ------------*- C++ -*-===//
// The AST does not keep tokens, so each one outside the toolchain's headers is
// logged as it leaves the preprocessor, until its definition has been hashed.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_TOKENLOG_H
#define ODRSCAN_ANALYZER_RECORD_TOKENLOG_H

#include "analyzer/record/Files.h"
#include "index/Hash.h"
#include "clang/Lex/Token.h"
#include "llvm/ADT/DenseMap.h"
#include <optional>
#include <vector>

namespace clang {
class Preprocessor;
} // namespace clang

namespace odrscan {

/// Positions in the log, from Begin up to but not including End.
struct TokenSpan {
  uint32_t Begin = 0;
  uint32_t End = 0;
};

class TokenLog {
public:
  TokenLog(clang::Preprocessor &PP, Files &Sources);

  /// Takes each token that the parser gets.
  void add(const clang::Token &Next) {
    if (!InToolchain && !Next.isAnnotation())
      add(Next.getLocation(), hashOf(Next));
  }
  void add(clang::SourceLocation At, Hash Token) {
    Locations.push_back(At);
    Hashes.push_back(Token);
  }
  void setInToolchain(bool Value) { InToolchain = Value; }
  clang::Preprocessor &preprocessor() const { return PP; }

  /// The position of the token at \p At, if it is in the log.
  std::optional<uint32_t> find(clang::SourceLocation At);
  /// Whether \p Span has the keyword or punctuator \p Kind.
  bool has(clang::tok::TokenKind Kind, TokenSpan Span) const;
  Hash hash(llvm::ArrayRef<TokenSpan> Spans) const;
  std::vector<clang::SourceLocation>
  locations(llvm::ArrayRef<TokenSpan> Spans) const;

  /// Forgets the tokens so far.
  void clear();

private:
  Hash hashOf(const clang::Token &Next) const;

  clang::Preprocessor &PP;
  Files &Sources;
  bool InToolchain = true;
  std::vector<clang::SourceLocation> Locations;
  std::vector<Hash> Hashes;
  /// Covers the first Indexed tokens.
  llvm::DenseMap<clang::SourceLocation, uint32_t> Positions;
  uint32_t Indexed = 0;
};

} // namespace odrscan

#endif
