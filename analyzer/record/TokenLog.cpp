#include "analyzer/record/TokenLog.h"
#include "analyzer/record/Embeds.h"
#include "clang/Lex/Preprocessor.h"
#include <array>

using namespace clang;

namespace odrscan {
namespace {

class FileFollower : public PPCallbacks {
public:
  FileFollower(TokenLog &Log, Files &Sources) : Log(Log), Sources(Sources) {}

  void LexedFileChanged(FileID File, LexedFileChangeReason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    Log.setInToolchain(Sources.fileOf(File).Toolchain);
  }

  void EmbedDirective(SourceLocation At, StringRef, bool,
                      OptionalFileEntryRef File,
                      const LexEmbedParametersResult &Parameters) override {
    Log.add(At, hashText(embeddedText(Log.preprocessor(), File, Parameters)));
  }

private:
  TokenLog &Log;
  Files &Sources;
};

/// Keywords and punctuators hash by their usual spelling. So "and" is "&&", and
/// a word hashes alike whether or not the language standard reserves it.
std::array<Hash, tok::NUM_TOKENS> hashFixedTokens() {
  std::array<Hash, tok::NUM_TOKENS> Table{};
  for (unsigned Number = 0; Number < tok::NUM_TOKENS; ++Number) {
    const auto Kind = static_cast<tok::TokenKind>(Number);
    const char *Spelling = tok::getPunctuatorSpelling(Kind);
    if (!Spelling)
      Spelling = tok::getKeywordSpelling(Kind);
    Table[Number] = hashText(Spelling ? Spelling : "");
  }
  return Table;
}

Hash hashFixed(tok::TokenKind Kind) {
  static const auto Table = hashFixedTokens();
  return Table[Kind];
}

} // namespace

TokenLog::TokenLog(Preprocessor &PP, Files &Sources)
    : PP(PP), Sources(Sources) {
  PP.addPPCallbacks(std::make_unique<FileFollower>(*this, Sources));
}

Hash TokenLog::hashOf(const Token &Next) const {
  if (Next.is(tok::identifier))
    return hashText(Next.getIdentifierInfo()->getName());
  if (!Next.isLiteral() || !Next.getLiteralData())
    return hashFixed(Next.getKind());
  StringRef Text(Next.getLiteralData(), Next.getLength());
  std::string Cleaned;
  // A raw string keeps its line ends, and any literal can have a spliced line.
  if (Next.needsCleaning() || Text.contains('\r')) {
    Cleaned = Lexer::getSpelling(Next, Sources.sources(), LangOptions());
    llvm::erase(Cleaned, '\r');
    Text = Cleaned;
  }
  if (Text.contains('/'))
    return hashText(Sources.root().scrub(Text));
  return hashText(Text);
}

std::optional<uint32_t> TokenLog::find(SourceLocation At) {
  Positions.reserve(Locations.size());
  for (; Indexed < Locations.size(); ++Indexed)
    Positions[Locations[Indexed]] = Indexed;
  if (At.isInvalid())
    return std::nullopt;
  auto Found = Positions.find(At);
  // The parser splits ">>" in two, and neither half has the token's location.
  if (Found == Positions.end() && At.isMacroID()) {
    const SourceLocation Whole =
        Sources.sources().getImmediateExpansionRange(At).getBegin();
    Found = Positions.find(Whole);
    if (Found == Positions.end())
      Found = Positions.find(Whole.getLocWithOffset(-1));
  }
  if (Found == Positions.end())
    Found = Positions.find(At.getLocWithOffset(-1));
  if (Found == Positions.end())
    return std::nullopt;
  return Found->second;
}

bool TokenLog::has(tok::TokenKind Kind, TokenSpan Span) const {
  return llvm::is_contained(
      ArrayRef(Hashes).slice(Span.Begin, Span.End - Span.Begin),
      hashFixed(Kind));
}

Hash TokenLog::hash(llvm::ArrayRef<TokenSpan> Spans) const {
  Hash State = 0;
  for (const TokenSpan Span : Spans)
    for (uint32_t Position = Span.Begin; Position < Span.End; ++Position)
      State = combine(State, Hashes[Position]);
  return State;
}

std::vector<SourceLocation>
TokenLog::locations(llvm::ArrayRef<TokenSpan> Spans) const {
  std::vector<SourceLocation> Result;
  for (const TokenSpan Span : Spans)
    Result.insert(Result.end(), Locations.begin() + Span.Begin,
                  Locations.begin() + Span.End);
  return Result;
}

void TokenLog::clear() {
  Locations = {};
  Hashes = {};
  Positions = decltype(Positions)();
  Indexed = 0;
}

} // namespace odrscan
