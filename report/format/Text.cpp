#include "report/format/Columns.h"
#include "report/format/Formats.h"
#include "report/format/Printable.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"

namespace odrscan {
namespace {

constexpr size_t MaxNames = 3;
constexpr size_t MaxSides = 6;
constexpr size_t MaxFailures = 100;
/// Of skipped units, and of gaps.
constexpr size_t MaxOmissions = 10;

/// "a, b, c and 4 more"
std::string listOf(llvm::ArrayRef<std::string> Names) {
  const std::string First = llvm::join(Names.take_front(MaxNames), ", ");
  if (Names.size() <= MaxNames)
    return printable(First);
  return llvm::formatv("{0} and {1} more", printable(First),
                       Names.size() - MaxNames);
}

void writeLines(llvm::ArrayRef<std::string> Lines, size_t Limit,
                llvm::raw_ostream &Out) {
  for (const std::string &Line : Lines.take_front(Limit))
    Out << printable(Line) << '\n';
  if (Lines.size() > Limit)
    Out << "  and " << Lines.size() - Limit
        << " more, which --format json lists\n";
}

/// Each unit's source, with its object where several units have that source.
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

/// "variant 1 (kept): net.cpp"
std::string headingOf(const Side &One, size_t Number,
                      llvm::ArrayRef<std::string> UnitNames) {
  std::string Heading = One.Role.empty() ? "variant " + llvm::utostr(Number)
                                         : printable(One.Role);
  if (One.Kept)
    Heading += " (kept)";
  std::vector<std::string> Names;
  for (const UnitID ID : One.Units)
    Names.push_back(UnitNames[ID]);
  return Names.empty() ? Heading : Heading + ": " + listOf(Names);
}

/// Whether some excerpt is not of the line that its side's place names.
bool needsLineNumbers(llvm::ArrayRef<Side> Sides) {
  return llvm::any_of(Sides, [](const Side &One) {
    return llvm::any_of(One.Excerpts, [&](const Excerpt &Shown) {
      return Shown.Line != 0 && Shown.Line != One.At.Line;
    });
  });
}

void writeSides(const Finding &F, llvm::ArrayRef<std::string> UnitNames,
                llvm::raw_ostream &Out) {
  const auto Sides = llvm::ArrayRef(F.Sides).take_front(MaxSides);
  const bool OnePlace =
      llvm::all_of(Sides, [&](const Side &One) { return One.At == F.At; });
  const bool NoSource =
      llvm::all_of(Sides, [](const Side &One) { return One.Excerpts.empty(); });
  const bool Numbered = needsLineNumbers(Sides);

  std::vector<Column> Columns;
  for (const auto &[At, One] : llvm::enumerate(Sides)) {
    Column Rows = {headingOf(One, At + 1, UnitNames)};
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

void writeFinding(const Finding &F, llvm::ArrayRef<std::string> UnitNames,
                  llvm::raw_ostream &Out) {
  Out << (F.At.File.empty() ? "odrscan" : printable(F.At)) << ": "
      << nameOf(F.Level) << ": " << printable(F.Message) << " ["
      << nameOf(F.Broken) << "]\n";
  writeSides(F, UnitNames, Out);
  for (const Cause &Each : F.Causes)
    Out << "  cause: " << printable(Each.Text) << '\n';
  if (!F.Affected.empty())
    Out << "  affected: " << listOf(F.Affected) << '\n';
  if (F.Programs.size() > 1)
    Out << "  programs: " << listOf(F.Programs) << '\n';
  for (const std::string &Note : F.Notes)
    Out << "  note: " << printable(Note) << '\n';
  for (const std::string &Help : F.Help)
    Out << "  help: " << printable(Help) << '\n';
  Out << '\n';
}

void writeSummary(const Report &Result, llvm::raw_ostream &Out) {
  std::vector<std::string> Counts;
  for (const auto Level : {Severity::Error, Severity::Warning, Severity::Note})
    if (const size_t Count = Result.count(Level))
      Counts.push_back(counted(Count, nameOf(Level)));

  const size_t Failed = Result.count(UnitState::Failed);
  if (Failed != 0)
    Out << "incomplete scan: " << counted(Failed, "unit")
        << " could not be parsed; ";
  Out << (Counts.empty() ? "no findings" : llvm::join(Counts, ", ")) << " in "
      << counted(Result.count(UnitState::Parsed),
                 Failed != 0 ? "other unit" : "unit");
  if (const size_t Skipped = Result.count(UnitState::Skipped))
    Out << "; " << counted(Skipped, "unit") << " skipped";
  Out << '\n';
}

} // namespace

void writeUncheckedUnits(llvm::ArrayRef<Unit> Units, llvm::raw_ostream &Out) {
  const std::vector<std::string> Names = namesOf(Units);
  std::vector<std::string> Skipped;
  std::vector<std::string> Failed;
  for (const auto &[Each, Name] : llvm::zip_equal(Units, Names)) {
    if (Each.State == UnitState::Skipped)
      Skipped.push_back(Name + ": skipped: " + Each.Reason);
    else if (Each.State == UnitState::Failed)
      Failed.push_back(Name + ": failed: " + Each.Reason);
  }
  writeLines(Skipped, MaxOmissions, Out);
  writeLines(Failed, MaxFailures, Out);
}

void writeText(const Report &Result, llvm::raw_ostream &Out) {
  const std::vector<std::string> UnitNames = namesOf(Result.Units);
  for (const Finding &F : Result.Findings)
    writeFinding(F, UnitNames, Out);

  if (Result.Inferred)
    Out << "the build has no link commands, so programs were inferred from "
           "each 'main'\n";
  std::vector<std::string> Gaps;
  for (const Gap &Each : Result.Gaps)
    Gaps.push_back(Each.Name + ": not compared: " + Each.Reason);
  writeLines(Gaps, MaxOmissions, Out);
  writeUncheckedUnits(Result.Units, Out);
  writeSummary(Result, Out);
}

} // namespace odrscan
