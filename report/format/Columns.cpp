#include "report/format/Columns.h"
#include "report/format/Printable.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <algorithm>
#include <limits>

namespace odrscan {
namespace {

constexpr size_t SourceWidth = 64;
/// How much of what precedes a mark stays when a line is cut.
constexpr size_t ContextWidth = 32;
/// Of a row with both its columns.
constexpr size_t PageWidth = 160;

/// The part of a line that is shown, and its mark, in columns.
struct Window {
  std::string Text;
  size_t MarkStart = 0;
  size_t MarkWidth = 0;
};

size_t indentationOf(const Excerpt &Line) {
  const llvm::StringRef Text = Line.Text;
  return widthOf(Text.take_while([](char C) { return C == ' ' || C == '\t'; }));
}

/// The column at which byte \p Offset is shown.
size_t columnAt(llvm::ArrayRef<Glyph> Glyphs, size_t Offset) {
  size_t Column = 0;
  for (const Glyph &Each : Glyphs)
    if (Each.Offset < Offset)
      Column += Each.Width;
  return Column;
}

Window windowOn(const Excerpt &Line, size_t Indentation) {
  const std::vector<Glyph> Glyphs =
      glyphsOf(llvm::StringRef(Line.Text).rtrim());
  const size_t Offset = Line.Column == 0 ? 0 : Line.Column - 1;
  const size_t MarkStart = columnAt(Glyphs, Offset);
  const size_t MarkEnd = columnAt(Glyphs, Offset + Line.Length);
  const size_t End = columnAt(Glyphs, Line.Text.size());

  size_t Start = Indentation;
  if (MarkEnd >= Start + SourceWidth && MarkStart > Start + ContextWidth &&
      End > Start + SourceWidth)
    Start = std::min(MarkStart - ContextWidth, End - SourceWidth);

  Window Shown{Start > Indentation ? "..." : ""};
  Shown.MarkStart = Shown.Text.size();
  size_t Column = 0;
  for (const Glyph &Each : Glyphs) {
    const size_t At = std::exchange(Column, Column + Each.Width);
    if (Column > Start + SourceWidth) {
      Shown.Text += "...";
      break;
    }
    // The indentation may end inside a tab.
    const bool Blank = Each.Text.front() == ' ';
    if (Blank ? Column <= Start : At < Start)
      continue;
    const size_t Width = Column - std::max(At, Start);
    Shown.Text += Blank ? std::string(Width, ' ') : Each.Text;
    if (At < MarkStart)
      Shown.MarkStart += Width;
    else if (At < MarkEnd)
      Shown.MarkWidth += Width;
  }
  return Shown;
}

void appendExcerpt(const Excerpt &Line, size_t Indentation,
                   const std::string &Gutter, Column &Rows) {
  const Window Shown = windowOn(Line, Indentation);
  Rows.push_back(Gutter + Shown.Text);
  const std::string Margin(Gutter.size(), ' ');
  const std::string Label = printable(Line.Label);
  if (Line.Column != 0) {
    const std::string Mark =
        std::string(Shown.MarkStart, ' ') + "^" +
        std::string(std::max<size_t>(Shown.MarkWidth, 1) - 1, '~');
    Rows.push_back(Margin + Mark);
    if (!Label.empty() && Mark.size() + widthOf(Label) < SourceWidth) {
      Rows.back() += " " + Label;
      return;
    }
  }
  if (!Label.empty())
    Rows.push_back(Margin + Label);
}

size_t widestRow(const Column &Rows) {
  size_t Width = 0;
  for (const std::string &Row : Rows)
    Width = std::max(Width, widthOf(Row));
  return Width;
}

void writeAlone(const Column &Rows, llvm::raw_ostream &Out) {
  for (const std::string &Row : Rows)
    Out << "  " << Row << '\n';
}

void writePair(const Column &Left, const Column &Right,
               llvm::raw_ostream &Out) {
  const size_t Width = widestRow(Left);
  if (Width + widestRow(Right) > PageWidth) {
    writeAlone(Left, Out);
    writeAlone(Right, Out);
    return;
  }
  for (const auto &[First, Second] : llvm::zip_longest(Left, Right)) {
    const std::string Text = First.value_or("");
    Out << "  " << Text;
    Out.indent(Width - widthOf(Text))
        << llvm::StringRef("  | " + Second.value_or("")).rtrim() << '\n';
  }
}

} // namespace

Column showExcerpts(llvm::ArrayRef<Excerpt> Excerpts, bool Numbered) {
  size_t Indentation = std::numeric_limits<uint32_t>::max();
  uint32_t LastLine = 0;
  for (const Excerpt &Line : Excerpts) {
    if (!llvm::StringRef(Line.Text).trim().empty())
      Indentation = std::min(Indentation, indentationOf(Line));
    LastLine = std::max(LastLine, Line.Line);
  }
  const size_t GutterWidth =
      Numbered && LastLine != 0 ? llvm::utostr(LastLine).size() + 2 : 0;

  Column Rows;
  for (const Excerpt &Line : Excerpts) {
    std::string Gutter =
        Numbered && Line.Line != 0 ? llvm::utostr(Line.Line) + ": " : "";
    Gutter.insert(0, GutterWidth - Gutter.size(), ' ');
    appendExcerpt(Line, Indentation, Gutter, Rows);
  }
  return Rows;
}

void writeColumns(llvm::ArrayRef<Column> Columns, llvm::raw_ostream &Out) {
  for (; Columns.size() >= 2; Columns = Columns.drop_front(2))
    writePair(Columns[0], Columns[1], Out);
  if (!Columns.empty())
    writeAlone(Columns.front(), Out);
}

} // namespace odrscan
