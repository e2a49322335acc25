#include "analyzer/engine/Directives.h"
#include "analyzer/engine/Trace.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace odrscan::engine {

namespace {

/// Clang's scanner takes the quote in 1'000 for the start of a character.
bool hasDigitSeparator(StringRef Text,
                       ArrayRef<dependency_directives_scan::Token> Tokens) {
  return llvm::any_of(Tokens,
                      [Text](const dependency_directives_scan::Token &Word) {
                        return Word.is(tok::numeric_constant) &&
                               Text.substr(Word.getEnd()).starts_with("'");
                      });
}

} // namespace

class DirectiveCache::Callbacks : public PPCallbacks {
public:
  Callbacks(DirectiveCache &Cache, SourceManager &Sources, Trace &Read)
      : Cache(Cache), Sources(Sources), Read(Read) {}

  void InclusionDirective(SourceLocation Start, const Token &, StringRef, bool,
                          CharSourceRange, OptionalFileEntryRef File, StringRef,
                          StringRef, const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    readUpTo(Sources.getFileOffset(Start));
    if (File && !Sources.hasFileInfo(*File))
      if (const auto &Text = Cache.scan(*File).Text)
        Sources.overrideFileContents(*File, Text->getMemBufferRef());
  }

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    if (Reason == LexedFileChangeReason::ExitFile) {
      readUpTo(~0U);
      Unread.pop_back();
    } else if (const OptionalFileEntryRef Entry =
                   Sources.getFileEntryRefForID(File)) {
      Unread.push_back(Cache.scan(*Entry).Spellings);
    } else {
      Unread.emplace_back();
    }
  }

private:
  void readUpTo(uint32_t Offset) {
    for (auto &Rest = Unread.back();
         !Rest.empty() && Rest.front().Offset < Offset;)
      Read.readIfDefined(Rest.consume_front().Name);
  }

  DirectiveCache &Cache;
  SourceManager &Sources;
  Trace &Read;
  /// For each open file.
  SmallVector<ArrayRef<Spelling>> Unread;
};

void DirectiveCache::serve(Frontend &Front, Trace &Read) {
  Preprocessor &PP = Front.preprocessor();
  PP.setDependencyDirectivesGetter(*this);
  Served = &Read;
  for (VersionHeader &Each : llvm::make_second_range(VersionHeaders))
    Each.startUnit();
  // The callbacks added last run first, so before the trace ends a piece.
  PP.addPPCallbacks(
      std::make_unique<Callbacks>(*this, PP.getSourceManager(), Read));
}

/// The identifiers outside directives, and those of #ifdef and #ifndef, which
/// Clang's scanner drops if no directive depends on them.
std::vector<DirectiveCache::Spelling>
DirectiveCache::findSpellings(StringRef Text) {
  LangOptions Language;
  Language.LineComment = Language.CPlusPlus = Language.CPlusPlus14 =
      Language.RawStringLiterals = true;
  Lexer Raw(SourceLocation(), Language, Text.begin(), Text.begin(), Text.end());
  std::vector<Spelling> Found;
  llvm::DenseSet<Hash> InPiece;
  bool AfterHash = false;
  bool Skipping = false;
  for (Token Next{}; Next.isNot(tok::eof);) {
    Raw.LexFromRawLexer(Next);
    Skipping &= !Next.isAtStartOfLine();
    const bool IsDirective =
        std::exchange(AfterHash, Next.is(tok::hash) && Next.isAtStartOfLine());
    if (Skipping || Next.isNot(tok::raw_identifier))
      continue;
    const StringRef Name = Next.getRawIdentifier();
    if (IsDirective) {
      Skipping = Name != "ifdef" && Name != "ifndef";
      if (Name == "include")
        InPiece.clear();
    } else if (InPiece.insert(hashText(Name)).second) {
      Found.push_back(
          {static_cast<uint32_t>(Name.begin() - Text.begin()), hashText(Name)});
    }
  }
  return Found;
}

const DirectiveCache::Scanned &DirectiveCache::scan(FileEntryRef File) {
  const auto [Entry, New] = Known.try_emplace(&File.getFileEntry());
  Scanned &Found = Entry->second;
  if (!New)
    return Found;
  auto Text = Seen.Manager->getBufferForFile(File);
  if (!Text)
    return Found;
  Found.Text = std::move(*Text);
  if (scanSourceForDependencyDirectives(Found.Text->getBuffer(), Found.Tokens,
                                        Found.Directives) ||
      hasDigitSeparator(Found.Text->getBuffer(), Found.Tokens))
    Found.Directives.clear();
  if (!Seen.Catalog.describe(File).Toolchain)
    Found.Spellings = findSpellings(Found.Text->getBuffer());
  return Found;
}

std::optional<ArrayRef<dependency_directives_scan::Directive>>
DirectiveCache::operator()(FileEntryRef File) {
  const Scanned &Found = scan(File);
  if (Found.Directives.empty())
    return std::nullopt;
  if (!isVersionHeader(Seen.Catalog.describe(File)))
    return Found.Directives;
  return VersionHeaders
      .try_emplace(&File.getFileEntry(), Found.Text->getBuffer(),
                   Found.Directives)
      .first->second.enter(*Served);
}

} // namespace odrscan::engine
