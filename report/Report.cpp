#include "report/Report.h"
#include "index/Settings.h"
#include "report/gate/Advice.h"
#include "report/gate/Match.h"
#include "report/gate/Select.h"
#include "report/gate/Subjects.h"
#include "report/gate/Suppress.h"
#include "llvm/ADT/STLExtras.h"
#include <algorithm>
#include <map>

namespace odrscan {
namespace {

bool comesBefore(const Finding &A, const Finding &B) {
  if (A.Level != B.Level)
    return A.Level > B.Level;
  const auto Rank = [](const Finding &F) {
    return std::tie(F.At, F.Broken, F.Entity, F.Symbol, F.Programs, F.Message);
  };
  if (Rank(A) != Rank(B))
    return Rank(A) < Rank(B);
  return std::ranges::lexicographical_compare(A.Sides, B.Sides, {},
                                              &Side::Units, &Side::Units);
}

void setSeverity(Finding &Found, const Settings &Chosen) {
  const auto Level = Chosen.Severities.find(Found.Broken);
  if (Level != Chosen.Severities.end())
    Found.Level = Level->second;
  for (Finding &Part : Found.Folded) {
    setSeverity(Part, Chosen);
    Part.Level = std::min(Part.Level, Found.Level);
  }
}

} // namespace

bool Report::fails(const Finding &Found) const {
  return Found.Status == FindingStatus::New && FailOn && Found.Level >= FailOn;
}

size_t Report::count(Severity Level) const {
  return llvm::count_if(Findings, [Level](const Finding &Each) {
    return Each.Status == FindingStatus::New && Each.Level == Level;
  });
}

size_t Report::count(FindingStatus Status) const {
  return std::ranges::count(Findings, Status, &Finding::Status);
}

size_t Report::count(UnitState State) const {
  return std::ranges::count(Units, State, &Unit::State);
}

Report describeScan(const Snapshot &Index) {
  Report Result{.Units = Index.Units,
                .ToolVersion = Index.MadeBy.Version,
                .ClangVersion = Index.MadeBy.Clang};
  std::map<std::string, size_t> Missing;
  for (const Unit &Each : Index.Units)
    if (Each.State == UnitState::Failed && !Each.Missing.empty())
      ++Missing[Each.Missing];
  for (const auto &[Name, Count] : Missing)
    Result.Missing.push_back({Name, Count});
  for (const std::vector<std::string> &Words : Index.Generate)
    Result.Generate.push_back(shellLine(Words));
  return Result;
}

llvm::Expected<Report> makeReport(const Snapshot &Index, Judgment Judged,
                                  ReportOptions Wanted) {
  llvm::Expected<Settings> Chosen =
      parseSettings(Index.textOf(SettingsFile).value_or(""));
  if (!Chosen)
    return Chosen.takeError();
  Report Result = describeScan(Index);
  Result.Gaps = std::move(Judged.Gaps);
  Result.Inferred = Judged.Inferred;
  Result.Selected = std::move(Wanted.Selected);
  Result.Recheck = std::move(Wanted.Recheck);
  Result.FailOn = Wanted.FailOn;
  for (const Exclusion &Entry : Chosen->Exclusions)
    llvm::append_range(Result.Excluded, Entry.Paths);

  std::vector<Finding> Findings = std::move(Judged.Findings);
  for (Finding &Each : Findings) {
    setSeverity(Each, *Chosen);
    Each.Lead = Each.At;
  }
  llvm::sort(Findings, comesBefore);
  assignIDs(Findings);
  Result.Unused =
      suppress(Findings, *Chosen, Index, Judged, Result.Selected.Programs);
  if (Wanted.Earlier != nullptr)
    Result.Baseline = matchBaseline(Findings, *Wanted.Earlier, Index, Judged,
                                    Result.Selected.Programs);
  Result.Findings = std::move(Findings);
  Result.Digests = std::move(Judged.Digests);
  if (llvm::Error E = select(Result, Index, Judged))
    return E;
  return Result;
}

} // namespace odrscan
