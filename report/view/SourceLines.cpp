#include "report/view/SourceLines.h"

namespace odrscan {
namespace {

constexpr size_t LongestLine = 400;

std::vector<llvm::StringRef> linesOf(llvm::StringRef Text) {
  std::vector<llvm::StringRef> Lines;
  while (!Text.empty()) {
    Lines.push_back(
        Text.take_until([](char C) { return C == '\n' || C == '\r'; }));
    Text = Text.drop_front(Lines.back().size());
    Text = Text.substr(Text.starts_with("\r\n") ? 2 : 1);
  }
  return Lines;
}

/// The last position up to \p Offset that does not split a UTF-8 character.
size_t characterAt(llvm::StringRef Text, size_t Offset) {
  while (Offset != 0 && Offset < Text.size() && (Text[Offset] & 0xC0) == 0x80)
    --Offset;
  return Offset;
}

} // namespace

std::optional<llvm::StringRef> SourceLines::lineAt(const Place &At) {
  const auto [Entry, IsNew] = Files.try_emplace(At.File);
  if (IsNew)
    Entry->second = linesOf(Index.textOf(At.File).value_or(""));
  if (At.Line == 0 || At.Line > Entry->second.size())
    return std::nullopt;
  return Entry->second[At.Line - 1];
}

ShownLine shownLine(const Place &At, llvm::StringRef Text) {
  const llvm::StringRef ByteOrderMark = "\xEF\xBB\xBF";
  size_t Begin = Text.starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0;
  if (Text.size() > LongestLine && At.Column > LongestLine / 2)
    Begin = characterAt(Text, At.Column - (LongestLine / 4));
  const size_t End = characterAt(Text, Begin + LongestLine);
  return {.File = At.File,
          .Number = At.Line,
          .Text = Text.slice(Begin, End).rtrim().str(),
          .Skipped = static_cast<uint32_t>(Begin),
          .Cut = End < Text.size()};
}

} // namespace odrscan
