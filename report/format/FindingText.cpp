#include "report/format/Columns.h"
#include "report/format/Printable.h"
#include "report/format/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include <algorithm>

namespace odrscan {
namespace {

constexpr size_t MaxNames = 3;
constexpr size_t MaxSides = 6;
constexpr size_t MaxLines = 10;

/// Whether some excerpt is not of the line that its side's place names.
bool needsLineNumbers(llvm::ArrayRef<Side> Sides) {
  return llvm::any_of(Sides, [](const Side &One) {
    return llvm::any_of(One.Excerpts, [&](const Excerpt &Shown) {
      return Shown.Line != 0 && Shown.Line != One.At.Line;
    });
  });
}

/// The first sides and those that were gained, with their numbers.
std::pair<std::vector<Side>, std::vector<size_t>>
sidesToShow(const Finding &F) {
  size_t ForGained = std::min<size_t>(
      std::ranges::count(F.Sides, true, &Side::Gained), MaxSides - 1);
  size_t ForOthers = MaxSides - ForGained;
  std::pair<std::vector<Side>, std::vector<size_t>> Shown;
  for (const auto &[At, One] : llvm::enumerate(F.Sides))
    if (size_t &Room = One.Gained ? ForGained : ForOthers; Room != 0) {
      --Room;
      Shown.first.push_back(One);
      Shown.second.push_back(At + 1);
    }
  return Shown;
}

/// Cuts \p Texts short.
void writeLabelled(llvm::StringRef Label, const auto &Texts,
                   llvm::raw_ostream &Out) {
  size_t Count = 0;
  for (const std::string &Text : Texts)
    if (++Count <= MaxLines)
      Out << "  " << Label << ": " << printable(Text) << '\n';
  if (Count > MaxLines)
    Out << "  " << Label << ": and " << Count - MaxLines << " more\n";
}

void writeSides(const Finding &F, llvm::ArrayRef<std::string> UnitNames,
                llvm::raw_ostream &Out) {
  const auto [Sides, Numbers] = sidesToShow(F);
  const bool OnePlace =
      llvm::all_of(Sides, [&](const Side &One) { return One.At == F.Lead; });
  const bool NoSource =
      llvm::all_of(Sides, [](const Side &One) { return One.Excerpts.empty(); });
  const bool Numbered = needsLineNumbers(Sides);

  std::vector<Column> Columns;
  for (const auto &[Number, One] : llvm::zip_equal(Numbers, Sides)) {
    Column Rows = {headingOf(One, Number, UnitNames)};
    if (!OnePlace && !One.At.File.empty())
      Rows.push_back("at " + printable(One.At));
    llvm::append_range(Rows, showExcerpts(One.Excerpts, Numbered));
    if (NoSource)
      Out << "  " << llvm::join(Rows, ", ") << '\n';
    else
      Columns.push_back(std::move(Rows));
  }
  writeColumns(Columns, Out);
  if (F.Sides.size() > Sides.size())
    Out << "  and " << F.Sides.size() - Sides.size() << " more\n";
}

} // namespace

std::string shortListOf(llvm::ArrayRef<std::string> Names) {
  const std::string First = llvm::join(Names.take_front(MaxNames), ", ");
  if (Names.size() <= MaxNames)
    return printable(First);
  return llvm::formatv("{0} and {1} more", printable(First),
                       Names.size() - MaxNames);
}

std::vector<std::string> namesOf(llvm::ArrayRef<Unit> Units) {
  llvm::StringMap<unsigned> Compiled;
  for (const Unit &Each : Units)
    ++Compiled[Each.Source];
  std::vector<std::string> Names;
  for (const Unit &Each : Units)
    Names.push_back(Compiled[Each.Source] > 1 && !Each.Output.empty()
                        ? Each.Source + " (" + Each.Output + ")"
                        : Each.Source);
  return Names;
}

std::string headingOf(const Side &One, size_t Number,
                      llvm::ArrayRef<std::string> UnitNames) {
  std::string Heading = One.Role.empty() ? "variant " + llvm::utostr(Number)
                                         : printable(One.Role);
  if (One.Kept)
    Heading += " (kept)";
  if (One.Gained)
    Heading += " (new)";
  std::vector<std::string> Names;
  for (const UnitID ID : One.Units)
    Names.push_back(UnitNames[ID]);
  return Names.empty() ? Heading : Heading + ": " + shortListOf(Names);
}

void writeFinding(const Finding &F, llvm::ArrayRef<std::string> UnitNames,
                  llvm::raw_ostream &Out) {
  Out << (F.Lead.File.empty() ? "odrscan" : printable(F.Lead)) << ": "
      << nameOf(F.Level) << ": " << printable(F.Message) << " ["
      << nameOf(F.Broken) << "]\n";
  if (!F.Reason.empty())
    Out << "  " << nameOf(F.Status) << ": " << printable(F.Reason) << '\n';
  writeSides(F, UnitNames, Out);
  writeLabelled("cause", llvm::map_range(F.Causes, std::mem_fn(&Cause::Text)),
                Out);
  if (!F.Affected.empty())
    Out << "  affected: " << shortListOf(F.Affected) << '\n';
  if (F.Programs.size() > 1)
    Out << "  programs: " << shortListOf(F.Programs) << '\n';
  writeLabelled("note", F.Notes, Out);
  writeLabelled("help", F.Help, Out);
  Out << '\n';
}

} // namespace odrscan
