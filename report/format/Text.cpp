#include "report/format/Text.h"
#include "index/Settings.h"
#include "report/format/Formats.h"
#include "report/format/Notices.h"
#include "report/format/Printable.h"
#include "report/format/Reach.h"
#include "report/gate/Advice.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace odrscan {
namespace {

constexpr size_t MaxFailures = 100;
/// Of skipped units, of gaps, and of causes.
constexpr size_t MaxOmissions = 10;
/// Of what a baseline shows to be new or fixed, and of suppressions.
constexpr size_t MaxChanges = 25;
/// From this many findings on, a report opens with their causes.
constexpr size_t ManyFindings = 5;

void writeRest(size_t Count, size_t Limit, llvm::raw_ostream &Out) {
  if (Count > Limit)
    Out << "  and " << Count - Limit << " more, which --format json lists\n";
}

void writeLines(llvm::ArrayRef<std::string> Lines, size_t Limit,
                llvm::raw_ostream &Out) {
  for (const std::string &Line : Lines.take_front(Limit))
    Out << printable(Line) << '\n';
  writeRest(Lines.size(), Limit, Out);
}

std::vector<const Finding *> thoseThatAre(FindingStatus Status,
                                          const Report &Result) {
  std::vector<const Finding *> Findings;
  for (const Finding &Each : Result.Findings)
    if (Each.Status == Status)
      Findings.push_back(&Each);
  return Findings;
}

void writeCauses(llvm::ArrayRef<const Finding *> Findings,
                 llvm::raw_ostream &Out) {
  const std::vector<std::string> Ranked = rankCauses(Findings);
  if (Findings.size() < ManyFindings || Ranked.empty())
    return;
  Out << "causes, by reach:\n";
  writeLines(Ranked, MaxOmissions, Out);
  Out << '\n';
}

void writeSuppressed(const Report &Result, llvm::raw_ostream &Out) {
  std::vector<std::string> Lines;
  for (const Finding *Each : thoseThatAre(FindingStatus::Suppressed, Result))
    Lines.push_back(llvm::formatv("{0}: suppressed: {1} [{2}]: {3}",
                                  printable(Each->At), Each->Message,
                                  nameOf(Each->Broken), Each->Reason));
  writeLines(Lines, MaxChanges, Out);
}

void writeAbsent(llvm::ArrayRef<AbsentFinding> Findings, llvm::StringRef Label,
                 llvm::raw_ostream &Out) {
  std::vector<std::string> Lines;
  for (const AbsentFinding &Each : Findings)
    Lines.push_back(llvm::formatv("{0}: {1}: '{2}' [{3}]", Each.File, Label,
                                  Each.Entity, nameOf(Each.Broken)));
  writeLines(Lines, MaxChanges, Out);
}

void writeUnused(const Report &Result, llvm::raw_ostream &Out) {
  std::vector<std::string> Lines;
  for (const UnusedSetting &Each : Result.Unused)
    Lines.push_back(printable(Each.At) + ": unused: " + Each.Text);
  writeLines(Lines, MaxChanges, Out);
}

void writeGaps(const Report &Result, llvm::raw_ostream &Out) {
  if (Result.Inferred)
    Out << "the build has no link commands, so programs were inferred from "
           "each 'main'\n";
  std::vector<std::string> Gaps;
  for (const Gap &Each : Result.Gaps)
    Gaps.push_back(Each.Name + ": not compared: " + Each.Reason);
  writeLines(Gaps, MaxOmissions, Out);
}

} // namespace

void writeUncheckedUnits(const Report &Result, llvm::raw_ostream &Out) {
  const std::vector<std::string> Names = namesOf(Result.Units);
  std::vector<std::string> Skipped;
  std::vector<std::string> Failed;
  for (const auto &[Each, Name] : llvm::zip_equal(Result.Units, Names)) {
    if (Each.State == UnitState::Skipped)
      Skipped.push_back(Name + ": skipped: " + Each.Reason);
    else if (Each.State == UnitState::Failed && Each.Missing.empty())
      Failed.push_back(Name + ": failed: " + Each.Reason);
  }
  writeLines(Skipped, MaxOmissions, Out);
  writeLines(Failed, MaxFailures, Out);
  writeLines(describeMissing(Result), MaxFailures, Out);
  if (!Result.Generate.empty())
    Out << "  help: " << printable(howToGenerate(Result)) << '\n';
}

void writeAdvice(const Report &Result, const Finding &Found,
                 llvm::raw_ostream &Out) {
  Out << "if '" << printable(Found.Entity) << "' is safe as it is, say why in "
      << SettingsFile << ":\n"
      << suppressionFor(Found) << "\nto check its program alone, run:\n"
      << printable(recheckCommand(Result, Found)) << '\n';
}

void writeText(const Report &Result, llvm::raw_ostream &Out) {
  const std::vector<const Finding *> New =
      thoseThatAre(FindingStatus::New, Result);
  writeCauses(New, Out);
  const size_t Limit = Result.Baseline ? MaxChanges : New.size();
  const std::vector<std::string> UnitNames = namesOf(Result.Units);
  for (const Finding *Each : llvm::ArrayRef(New).take_front(Limit))
    writeFinding(*Each, UnitNames, Out);
  writeRest(New.size(), Limit, Out);

  if (Result.Baseline) {
    writeAbsent(Result.Baseline->Fixed, "fixed", Out);
    writeAbsent(Result.Baseline->Unverified,
                "not verified, since a unit was not seen", Out);
  } else {
    writeSuppressed(Result, Out);
  }
  writeUnused(Result, Out);
  writeGaps(Result, Out);
  writeUncheckedUnits(Result, Out);
  Out << summaryOf(Result) << '\n';
  if (Result.Baseline && !New.empty() && New.front()->Level != Severity::Note)
    writeAdvice(Result, *New.front(), Out << '\n');
}

} // namespace odrscan
