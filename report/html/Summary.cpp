#include "report/html/Summary.h"
#include "report/format/Printable.h"
#include "report/format/Text.h"
#include "report/view/RulePage.h"

namespace odrscan {
namespace {

using llvm::json::Array;
using llvm::json::Object;

Object remark(llvm::StringRef Name, llvm::StringRef Text) {
  return Object{{"name", shown(Name)}, {"text", shown(Text)}};
}

Array unitsThat(UnitState State, llvm::ArrayRef<Unit> Units,
                llvm::ArrayRef<std::string> Names) {
  Array Remarks;
  Remarks.reserve(std::ranges::count(Units, State, &Unit::State));
  for (const auto &[Each, Name] : llvm::zip_equal(Units, Names))
    if (Each.State == State)
      Remarks.push_back(remark(Name, Each.Reason));
  return Remarks;
}

Object scanOf(const Report &Result, llvm::ArrayRef<std::string> UnitNames) {
  return Object{
      {"checked", Result.count(UnitState::Parsed)},
      {"failed", unitsThat(UnitState::Failed, Result.Units, UnitNames)},
      {"skipped", unitsThat(UnitState::Skipped, Result.Units, UnitNames)},
      {"gaps",
       arrayOf(Result.Gaps,
               [](const Gap &Each) { return remark(Each.Name, Each.Reason); })},
      {"unused", arrayOf(Result.Unused,
                         [](const UnusedSetting &Each) {
                           return remark(printable(Each.At), Each.Text);
                         })},
      {"generate", arrayOf(Result.Generate, shown)},
      {"inferred", Result.Inferred},
      {"filteredOut", Result.FilteredOut},
      {"baseline", Result.Baseline.has_value()},
      {"version", shown(Result.ToolVersion)},
      {"clang", shown(Result.ClangVersion)}};
}

Object entryOf(const Finding &Found, llvm::StringRef Status, PageData &Data) {
  return Object{{"id", shown(Found.ID)},
                {"status", Status},
                {"severity", nameOf(Found.Level)},
                {"rule", nameOf(Found.Broken)},
                {"entity", shown(Found.Entity)},
                {"symbol", shown(Found.Symbol)},
                {"message", shown(Found.Message)},
                {"at", Data.place(Found.At)},
                {"causes", arrayOf(Found.Causes,
                                   [](const Cause &Why) {
                                     return shown(Why.Kind + " " + Why.Name);
                                   })},
                {"programs", Data.ProgramLists.numberOf(Found.Programs)},
                {"affected", arrayOf(Found.Affected, shown)}};
}

void addAbsent(llvm::ArrayRef<AbsentFinding> Absent, llvm::StringRef Status,
               PageData &Data, Array &Entries) {
  for (const AbsentFinding &Each : Absent)
    Entries.push_back(entryOf({.Broken = Each.Broken,
                               .Level = Each.Level,
                               .Entity = Each.Entity,
                               .Message = "'" + Each.Entity + "'",
                               .At = {Each.File},
                               .Programs = Each.Programs,
                               .ID = Each.ID},
                              Status, Data));
}

} // namespace

Object summaryOf(const Report &Result, PageData &Data) {
  Array Entries = arrayOf(Result.Findings, [&](const Finding &Found) {
    return entryOf(Found, nameOf(Found.Status), Data);
  });
  if (Result.Baseline) {
    addAbsent(Result.Baseline->Fixed, "fixed", Data, Entries);
    addAbsent(Result.Baseline->Unverified, "unverified", Data, Entries);
  }
  Object Rules;
  for (const llvm::StringRef Name : ruleNames())
    Rules[Name] = summaryOf(*ruleNamed(Name));
  const std::vector<std::string> UnitNames = namesOf(Result.Units);
  return Object{
      {"scan", scanOf(Result, UnitNames)},
      {"findings", std::move(Entries)},
      {"batchSize", FindingsInBatch},
      {"rules", std::move(Rules)},
      {"units", arrayOf(Result.Units,
                        [](const Unit &Each) { return shown(Each.Source); })},
      {"unitNames", arrayOf(UnitNames, shown)},
      {"unitLists",
       arrayOf(Data.UnitLists.lists(), [](auto List) { return Array(List); })},
      {"programLists", arrayOf(Data.ProgramLists.lists(), [](auto List) {
         return arrayOf(List, shown);
       })}};
}

} // namespace odrscan
