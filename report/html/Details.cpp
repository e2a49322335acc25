#include "report/html/Details.h"
#include "report/format/JsonParts.h"
#include "report/gate/Advice.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {
namespace {

using llvm::json::Array;
using llvm::json::Object;
using llvm::json::Value;

llvm::StringRef ellipsisIf(bool Cut) { return Cut ? "\u2026" : ""; }

/// What stands before the line's text. A byte order mark is no loss.
llvm::StringRef leadOf(const ShownLine &Line) {
  return ellipsisIf(Line.Skipped > 3);
}

Object lineOf(const ShownLine &Line) {
  return Object{
      {"file", shown(Line.File)},
      {"number", Line.Number},
      {"text", (leadOf(Line) + shown(Line.Text) + ellipsisIf(Line.Cut)).str()},
      {"dropped", Line.Dropped}};
}

/// Where \p Column is in the line's text as a script sees it, in UTF-16.
size_t positionOf(uint32_t Column, const ShownLine &Line) {
  const size_t Offset = std::max(Column - 1, Line.Skipped) - Line.Skipped;
  size_t Position = 0;
  for (const unsigned char Byte :
       leadOf(Line).str() + shown(Line.Text.substr(0, Offset)))
    Position += size_t{(Byte & 0xC0) != 0x80} + size_t{Byte >= 0xF0};
  return Position;
}

Array spansOf(llvm::ArrayRef<Span> Spans, llvm::ArrayRef<ShownLine> Lines) {
  Array Result;
  for (const Span &Each : Spans) {
    const ShownLine *Line = llvm::find_if(
        Lines, [&](const ShownLine &Own) { return Own.holds(Each.At); });
    if (Line != Lines.end() &&
        Each.At.Column - 1 - Line->Skipped < Line->Text.size())
      Result.push_back(
          Object{{"line", Line - Lines.begin()},
                 {"start", positionOf(Each.At.Column, *Line)},
                 {"end", positionOf(Each.At.Column + Each.Length, *Line)},
                 {"label", shown(Each.Label)}});
  }
  return Result;
}

Value layoutOf(const std::optional<LayoutView> &Layout) {
  if (!Layout)
    return nullptr;
  auto PartOf = [](const Part &Each) {
    return Object{{"kind", Each.Kind},
                  {"name", shown(Each.Name)},
                  {"type", shown(Each.Type)},
                  {"offset", Each.Offset},
                  {"bits", Each.Bits}};
  };
  return Object{{"size", Layout->Size},
                {"instance", shown(Layout->Instance)},
                {"alignment", Layout->Alignment},
                {"inRegisters", Layout->InRegisters},
                {"parts", arrayOf(Layout->Parts, PartOf)},
                {"slots", arrayOf(Layout->Slots, shown)}};
}

Object variantOf(const VariantView &One, PageData &Data) {
  auto PlaceOf = [&](const Place &At) { return Data.place(At); };
  auto MacroOf = [&](const ShownMacro &Macro) {
    return Object{{"name", shown(Macro.Name)},
                  {"value", shown(Macro.Value)},
                  {"at", Data.place(Macro.At)}};
  };
  return Object{{"name", shown(One.Name)},
                {"at", Data.place(One.Of.At)},
                {"kept", One.Of.Kept},
                {"gained", One.Of.Gained},
                {"units", Data.UnitLists.numberOf(One.Of.Units)},
                {"witness", One.Witness},
                {"lines", arrayOf(One.Lines, lineOf)},
                {"marks", spansOf(One.Marks, One.Lines)},
                {"values", spansOf(One.Values, One.Lines)},
                {"macros", arrayOf(One.Macros, MacroOf)},
                {"includes", One.Includes
                                 ? Value(arrayOf(*One.Includes, PlaceOf))
                                 : nullptr},
                {"layout", layoutOf(One.Layout)}};
}

Array rowsOf(llvm::ArrayRef<Row> Rows) {
  return arrayOf(Rows, [](const Row &Together) { return Array(Together); });
}

Object contrastOf(const Contrast &Pair, const View &Shown) {
  auto MarksOf = [&](size_t Own) {
    return spansOf(Pair.Marks[Own], Shown.Variants[Pair.Variants[Own]].Lines);
  };
  auto EditOf = [](const Edit &Each) {
    return Object{{"aspect", Each.Aspect},
                  {"text", arrayOf(Each.Text, shown)},
                  {"line", Array{Each.At[0].Line, Each.At[1].Line}}};
  };
  return Object{{"variants", Array(Pair.Variants)},
                {"marks", arrayOf(BothSides, MarksOf)},
                {"edits", arrayOf(Pair.Edits, EditOf)},
                {"editsLeftOut", Pair.EditsLeftOut},
                {"lines", rowsOf(Pair.Lines)},
                {"parts", rowsOf(Pair.Parts)},
                {"words", arrayOf(Pair.Words, [](const auto &Words) {
                   return arrayOf(Words, shown);
                 })}};
}

Object passageOf(const Passage &Each) {
  constexpr std::array Fates = {"linked", "kept", "displaced", "overridden",
                                "left-out"};
  return Object{{"module", shown(Each.Module)},
                {"plugin", Each.Plugin},
                {"archive", shown(Each.Archive)},
                {"variant", Each.Variant},
                {"fate", Fates[std::to_underlying(Each.Outcome)]},
                {"units", Array(Each.Units)},
                {"count", Each.Count},
                {"pulledFor", shown(Each.PulledFor)}};
}

Object routeOf(const Route &Way) {
  return Object{{"program", shown(Way.Program)},
                {"root", shown(Way.Root)},
                {"inferred", Way.Inferred},
                {"mixed", Way.Mixed},
                {"passages", arrayOf(Way.Passages, passageOf)},
                {"keptReason", shown(Way.KeptReason)}};
}

Object causeOf(const Cause &Why, const CauseView &Shown, const PageData &Data) {
  return Object{{"text", shown(Why.Text)},
                {"at", Data.place(Why.At)},
                {"line", Shown.Line ? Value(lineOf(*Shown.Line)) : nullptr},
                {"words", arrayOf(Shown.Words, [](const auto &Named) {
                   return Object{{"unit", Named.first},
                                 {"word", shown(Named.second)}};
                 })}};
}

} // namespace

Object detailsOf(const Finding &Found, const View &Shown, const Report &Result,
                 PageData &Data) {
  Array Causes;
  for (const auto &[Why, Behind] : llvm::zip_equal(Found.Causes, Shown.Causes))
    Causes.push_back(causeOf(Why, Behind, Data));
  return Object{
      {"causes", std::move(Causes)},
      {"line", Shown.Line ? Value(lineOf(*Shown.Line)) : nullptr},
      {"help", arrayOf(Found.Help, shown)},
      {"notes", arrayOf(Found.Notes, shown)},
      {"reason", shown(Found.Reason)},
      {"suppressedAt", Data.place(Found.SuppressedAt)},
      {"suppression", jsonText(suppressionFor(Found))},
      {"recheck", jsonText(recheckCommand(Result, Found))},
      {"variants",
       arrayOf(Shown.Variants,
               [&](const auto &One) { return variantOf(One, Data); })},
      {"contrasts",
       arrayOf(Shown.Contrasts,
               [&](const auto &Pair) { return contrastOf(Pair, Shown); })},
      {"routes", arrayOf(Shown.Routes, routeOf)}};
}

} // namespace odrscan
