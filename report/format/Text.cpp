#include "report/format/Text.h"
#include "report/format/Formats.h"
#include "report/format/Printable.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan {
namespace {

constexpr size_t MaxFailures = 100;
/// Of skipped units, and of gaps.
constexpr size_t MaxOmissions = 10;

void writeLines(llvm::ArrayRef<std::string> Lines, size_t Limit,
                llvm::raw_ostream &Out) {
  for (const std::string &Line : Lines.take_front(Limit))
    Out << printable(Line) << '\n';
  if (Lines.size() > Limit)
    Out << "  and " << Lines.size() - Limit
        << " more, which --format json lists\n";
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
