#include "report/format/Printable.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Unicode.h"

namespace odrscan {
namespace {

constexpr size_t TabWidth = 4;

/// Whether each byte is shown as it is, in one column. Nearly all text is so.
bool isPlain(llvm::StringRef Text) {
  return llvm::all_of(Text, [](char Byte) { return llvm::isPrint(Byte); });
}

size_t columnsOf(llvm::StringRef Shown) {
  return isPlain(Shown) ? Shown.size()
                        : llvm::sys::unicode::columnWidthUTF8(Shown);
}

/// Removes the first character from \p Rest and returns it as it is shown.
std::string takeCharacter(llvm::StringRef &Rest) {
  const llvm::StringRef Whole = Rest;
  if (llvm::isPrint(Whole.front())) {
    Rest = Whole.drop_front();
    return {Whole.front()};
  }
  const llvm::UTF8 *Next = Whole.bytes_begin();
  llvm::UTF32 Code = 0;
  if (llvm::convertUTF8Sequence(&Next, Whole.bytes_end(), &Code,
                                llvm::strictConversion) != llvm::conversionOK) {
    Rest = Whole.drop_front();
    return "<" + llvm::toHex(Whole.take_front()) + ">";
  }
  Rest = Whole.drop_front(Next - Whole.bytes_begin());
  if (!llvm::sys::unicode::isPrintable(static_cast<int>(Code)))
    return llvm::formatv("<U+{0:X-4}>", Code);
  return Whole.drop_back(Rest.size()).str();
}

} // namespace

std::vector<Glyph> glyphsOf(llvm::StringRef Text) {
  std::vector<Glyph> Glyphs;
  Glyphs.reserve(Text.size());
  size_t Column = 0;
  for (llvm::StringRef Rest = Text; !Rest.empty();) {
    const size_t Offset = Text.size() - Rest.size();
    std::string Shown = Rest.consume_front("\t")
                            ? std::string(TabWidth - (Column % TabWidth), ' ')
                            : takeCharacter(Rest);
    const size_t Width = columnsOf(Shown);
    Glyphs.push_back({std::move(Shown), Offset, Width});
    Column += Width;
  }
  return Glyphs;
}

std::string printable(llvm::StringRef Text) {
  if (isPlain(Text))
    return Text.str();
  std::string Shown;
  for (const Glyph &Each : glyphsOf(Text))
    Shown += Each.Text;
  return Shown;
}

size_t widthOf(llvm::StringRef Text) { return columnsOf(printable(Text)); }

std::string printable(const Place &At) {
  std::string Shown = printable(At.File);
  if (At.Line != 0)
    Shown += ":" + llvm::utostr(At.Line);
  if (At.Line != 0 && At.Column != 0)
    Shown += ":" + llvm::utostr(At.Column);
  return Shown;
}

std::string counted(size_t Count, llvm::StringRef Noun) {
  return llvm::formatv("{0} {1}{2}", Count, Noun, Count == 1 ? "" : "s");
}

} // namespace odrscan
