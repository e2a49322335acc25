#include "report/explain/Panes.h"
#include "report/format/Printable.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace odrscan {
namespace {

constexpr size_t PaneWidth = 76;
constexpr size_t GutterWidth = 7;

/// \p Text in no more than a pane's width.
std::string fitted(llvm::StringRef Text) {
  if (widthOf(Text) <= PaneWidth)
    return printable(Text);
  std::string Shown;
  size_t Column = 0;
  for (const Glyph &Each : glyphsOf(Text)) {
    Column += Each.Width;
    if (Column <= PaneWidth - 3)
      Shown += Each.Text;
  }
  return Shown + "...";
}

/// "SLOTS: 16" for each macro on the line, and the labels of its marks.
std::vector<std::string> remarksOn(const ShownLine &Line,
                                   const VariantView &Shown,
                                   llvm::ArrayRef<Span> Marks) {
  std::vector<std::string> Remarks;
  for (const Span &Value : Shown.Values)
    if (Line.holds(Value.At) && Value.At.Column > Line.Skipped)
      Remarks.push_back(
          llvm::StringRef(Line.Text)
              .substr(Value.At.Column - 1 - Line.Skipped, Value.Length)
              .str() +
          ": " + Value.Label);
  for (const Span &Marked : Marks)
    if (Line.holds(Marked.At) && !Marked.Label.empty())
      Remarks.push_back(Marked.Label);
  return Remarks;
}

/// The line, folded to the pane's width, with carets and remarks below it.
Column rowsOfLine(const ShownLine &Line, const VariantView &Shown,
                  llvm::ArrayRef<Span> Marks) {
  const std::string Margin(GutterWidth, ' ');
  Column Rows;
  std::string Text =
      llvm::formatv("{0,5}{1} ", Line.Number, Line.Dropped ? '-' : ':');
  std::string Carets = Margin;
  auto Flush = [&] {
    Rows.push_back(std::exchange(Text, Margin));
    if (const llvm::StringRef Marked = llvm::StringRef(Carets).rtrim();
        !Marked.empty())
      Rows.push_back(Marked.str());
    Carets = Margin;
  };
  const std::string Whole = Line.Text + (Line.Cut ? "..." : "");
  for (const Glyph &Each : glyphsOf(Whole)) {
    // A word goes on the next row whole, unless it is long.
    size_t Needed = Each.Width;
    if (Each.Offset != 0 && Whole[Each.Offset - 1] == ' ')
      Needed = std::min(
          llvm::StringRef(Whole).substr(Each.Offset).split(' ').first.size(),
          PaneWidth / 3);
    if (Carets.size() + Needed > PaneWidth)
      Flush();
    const size_t Column = Line.Skipped + Each.Offset + 1;
    const bool Marked = llvm::any_of(Marks, [&](const Span &Mark) {
      return Line.holds(Mark.At) && Column - Mark.At.Column < Mark.Length;
    });
    Text += Each.Text;
    Carets.append(Each.Width, Marked ? '^' : ' ');
  }
  Flush();
  for (const std::string &Remark : remarksOn(Line, Shown, Marks))
    Rows.push_back(fitted(Margin + "= " + Remark));
  return Rows;
}

/// Appends a sign of what lies unshown before line \p Position.
void appendGap(const VariantView &Shown, size_t Position, Column &Rows) {
  const ShownLine &Line = Shown.Lines[Position];
  const ShownLine *Last = Position == 0 ? nullptr : &Shown.Lines[Position - 1];
  if (Line.File != (Last != nullptr ? Last->File : Shown.Of.At.File))
    Rows.push_back(fitted("in " + Line.File));
  else if (Last != nullptr && Last->Number + 1 != Line.Number)
    Rows.emplace_back("  ...");
}

void level(Both<Column> &Panes) {
  const size_t Height = std::max(Panes[0].size(), Panes[1].size());
  for (Column &Rows : Panes)
    Rows.resize(Height);
}

/// "4", or "4:3" for bit 3 of byte 4.
std::string bytesOf(uint64_t Bits) {
  return llvm::utostr(Bits / 8) +
         (Bits % 8 == 0 ? "" : ":" + llvm::utostr(Bits % 8));
}

std::string rowOfPart(const Part &Shown) {
  std::string Text = Shown.Name;
  if (Shown.Kind == "base")
    Text = (Shown.Type.empty() ? "" : Shown.Type + " ") + "base " + Text;
  else if (!Shown.Type.empty())
    Text += (Shown.Kind == "enumerator" ? " = " : ": ") + Shown.Type;
  if (!Shown.Offset)
    return Text;
  return llvm::formatv("{0,6} {1,5}  {2}", bytesOf(*Shown.Offset),
                       Shown.Bits == 0 ? "" : bytesOf(Shown.Bits), Text);
}

void appendRow(Both<Column> &Panes, const Both<std::string> &Cells) {
  for (const size_t Own : BothSides)
    Panes[Own].push_back(
        fitted((Cells[0] == Cells[1] ? "  " : "! ") + Cells[Own]));
}

} // namespace

Both<Column> sourcePanes(const Both<const VariantView *> &Two,
                         const Contrast &Pair) {
  Both<Column> Panes;
  for (const Row &Together : Pair.Lines) {
    for (const size_t Own : BothSides)
      if (Together[Own])
        appendGap(*Two[Own], *Together[Own], Panes[Own]);
    level(Panes);
    for (const size_t Own : BothSides)
      if (Together[Own])
        llvm::append_range(Panes[Own],
                           rowsOfLine(Two[Own]->Lines[*Together[Own]],
                                      *Two[Own], Pair.Marks[Own]));
    level(Panes);
  }
  return Panes;
}

Column sourcePane(const VariantView &One) {
  Column Rows;
  for (const auto &[Position, Line] : llvm::enumerate(One.Lines)) {
    appendGap(One, Position, Rows);
    llvm::append_range(Rows, rowsOfLine(Line, One, One.Marks));
  }
  return Rows;
}

Both<Column> layoutPanes(const Both<const LayoutView *> &Two,
                         llvm::ArrayRef<Row> Rows) {
  Both<Column> Panes;
  auto Append = [&](auto CellOf) { appendRow(Panes, {CellOf(0), CellOf(1)}); };
  if (Two[0]->Size != 0)
    Append([&](size_t Own) {
      return llvm::formatv("size {0}, alignment {1}", Two[Own]->Size,
                           Two[Own]->Alignment)
          .str();
    });
  if (Two[0]->InRegisters != Two[1]->InRegisters)
    Append([&](size_t Own) {
      return Two[Own]->InRegisters ? "passed by value" : "passed by address";
    });
  if (llvm::any_of(llvm::concat<const Part>(Two[0]->Parts, Two[1]->Parts),
                   [](const Part &Each) { return Each.Offset.has_value(); }))
    Append([](size_t) { return "offset  size"; });
  for (const Row &Together : Rows)
    Append([&](size_t Own) {
      return Together[Own] ? rowOfPart(Two[Own]->Parts[*Together[Own]]) : "";
    });
  return Panes;
}

Both<Column> slotPanes(const Both<const LayoutView *> &Two) {
  Both<Column> Panes;
  size_t Slot = 0;
  for (const auto &[First, Second] :
       llvm::zip_longest(Two[0]->Slots, Two[1]->Slots)) {
    const std::string Number = llvm::formatv("{0,3}  ", Slot++);
    appendRow(Panes,
              {First ? Number + *First : "", Second ? Number + *Second : ""});
  }
  return Panes;
}

} // namespace odrscan
