#include "analyzer/evidence/ContextBuilder.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <algorithm>

namespace odrscan {

constexpr size_t LongestText = 240;
constexpr size_t SampledLines = 64;

ContextBuilder::ContextBuilder(Files &Places,
                               const clang::LangOptions &Language)
    : Places(Places), Language(Language) {
  text("");
  macroList({});
}

TextID ContextBuilder::text(llvm::StringRef Text) {
  const auto [Entry, IsNew] = TextIDs.try_emplace(Text, Context.Texts.size());
  if (IsNew) {
    std::string Stored = Places.root().scrub(Text);
    if (Stored.size() > LongestText)
      Stored = Stored.substr(0, LongestText) + "...#" +
               llvm::utohexstr(hashText(Stored), /*LowerCase=*/true);
    Context.Texts.push_back(std::move(Stored));
  }
  return Entry->second;
}

uint32_t ContextBuilder::macroList(std::vector<TextID> Names) {
  const auto [Entry, IsNew] =
      ListIDs.try_emplace(Names, Context.MacroLists.size());
  if (IsNew)
    Context.MacroLists.push_back(std::move(Names));
  return Entry->second;
}

void ContextBuilder::enterFile(clang::FileID File) {
  const SourceFile &Source = Places.fileOf(File);
  InclusionIDs[File] = Context.Inclusions.size();
  const TextID Path = Context.Texts.size();
  Context.Texts.push_back(Source.Path);
  Context.Inclusions.push_back(
      {Path, Source.Path.empty() ? 0 : hashText(sources().getBufferData(File)),
       spotOf(sources().getIncludeLoc(File)), Source.Toolchain});
  if (const clang::SourceLocation Directive = sources().getIncludeLoc(File);
      Directive.isValid() && !Places.inToolchain(Directive))
    markOf(Directive);
}

void ContextBuilder::sampleHeader(clang::SourceLocation At) {
  const uint32_t Inclusion = spotOf(At).Inclusion;
  if (Inclusion == 0 || Context.Inclusions[Inclusion].Toolchain ||
      !Sampled.insert(Inclusion).second)
    return;
  const clang::FileID File = sources().getFileID(sources().getFileLoc(At));
  clang::Lexer Raw(File, sources().getBufferOrFake(File), sources(), Language);
  clang::Token Next{};
  for (size_t Left = SampledLines; Left > 0 && !Raw.LexFromRawLexer(Next);)
    if (Next.isAtStartOfLine() && Next.is(clang::tok::raw_identifier)) {
      markOf(Next.getLocation());
      --Left;
    }
}

Spot ContextBuilder::spotOf(clang::SourceLocation At) const {
  if (At.isInvalid())
    return {};
  const auto [File, Offset] =
      sources().getDecomposedLoc(sources().getFileLoc(At));
  const auto Known = InclusionIDs.find(File);
  if (Known == InclusionIDs.end())
    return {};
  return {Known->second, sources().getLineNumber(File, Offset)};
}

std::pair<Spot, uint32_t>
ContextBuilder::linesOf(clang::SourceRange Range) const {
  const clang::CharSourceRange Written = sources().getExpansionRange(Range);
  const Spot Begin = spotOf(Written.getBegin());
  const Spot End = spotOf(Written.getEnd());
  return {Begin, End.Inclusion == Begin.Inclusion ? End.Line : Begin.Line};
}

Mark ContextBuilder::markOf(clang::SourceLocation At) {
  const Spot Where = spotOf(At);
  if (Where.Line == 0)
    return {};
  const clang::SourceLocation Written = sources().getFileLoc(At);
  const auto [File, Offset] = sources().getDecomposedLoc(Written);
  const uint32_t Column = sources().getColumnNumber(File, Offset);
  if (const auto [Entry, IsNew] = Lines.try_emplace(Where); IsNew)
    Entry->second =
        text(sources()
                 .getBufferData(File)
                 .substr(Offset + 1 - Column)
                 .take_until([](char C) { return C == '\n' || C == '\r'; }));
  return {Where, Column,
          clang::Lexer::MeasureTokenLength(Written, sources(), Language)};
}

UnitContext ContextBuilder::finish() {
  for (const auto &[At, Text] : Lines)
    Context.Lines.push_back({At, Text});
  llvm::sort(Context.Conditions, [](const Condition &A, const Condition &B) {
    return A.At < B.At;
  });
  std::ranges::sort(Context.Dropped, {}, &DroppedLines::First);
  return std::move(Context);
}

} // namespace odrscan
