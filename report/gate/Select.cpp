#include "report/gate/Select.h"
#include "index/Patterns.h"
#include "report/gate/Suppress.h"
#include "report/gate/Within.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {
namespace {

bool anyUnder(const auto &Files, llvm::ArrayRef<std::string> Paths) {
  return llvm::any_of(
      Files, [Paths](llvm::StringRef File) { return liesUnder(File, Paths); });
}

llvm::Error checkPrograms(const Filter &Wanted, const Judgment &Judged) {
  std::vector<llvm::StringRef> Names;
  for (const ProgramSummary &Each : Judged.Programs)
    Names.push_back(Each.Name);
  for (const std::string &Name : Wanted.Programs)
    if (!llvm::is_contained(Names, Name))
      return llvm::createStringError(
          "the build has no program '" + Name +
          "'\n  help: " + suggestionFor(Name, Names));
  return llvm::Error::success();
}

llvm::Error checkPaths(const Filter &Wanted, const Snapshot &Index,
                       const Judgment &Judged) {
  const auto Each = [](const auto &Records, auto Member) {
    return llvm::map_range(Records, std::mem_fn(Member));
  };
  for (const std::string &Path : Wanted.Paths)
    if (!anyUnder(Each(Index.Units, &Unit::Source), Path) &&
        !anyUnder(Judged.DefiningFiles, Path) &&
        !anyUnder(Each(Index.Sources, &StoredFile::Path), Path))
      return llvm::createStringError(
          "no unit and no definition lies under '" + Path +
          "'\n  help: give the path from the root, as a report shows it");
  return llvm::Error::success();
}

/// A finding of this scan that names no program is in none.
bool selectsPrograms(const Filter &Wanted, const Finding &Found) {
  return Found.Programs.empty()
             ? Wanted.Programs.empty()
             : !liesElsewhere(Found.Programs, Wanted.Programs);
}

bool selectsRule(const Filter &Wanted, Rule Broken) {
  return Wanted.Rules.empty() || llvm::is_contained(Wanted.Rules, Broken);
}

bool selects(const Filter &Wanted, const Finding &Found,
             llvm::ArrayRef<Unit> Units) {
  return selectsPrograms(Wanted, Found) && selectsRule(Wanted, Found.Broken) &&
         (Wanted.Paths.empty() ||
          anyUnder(filesOf(Found, Units), Wanted.Paths));
}

bool selects(const Filter &Wanted, const AbsentFinding &Absent) {
  return !liesElsewhere(Absent.Programs, Wanted.Programs) &&
         selectsRule(Wanted, Absent.Broken) &&
         (Wanted.Paths.empty() || liesUnder(Absent.File, Wanted.Paths));
}

} // namespace

llvm::Error select(Report &Result, const Snapshot &Index,
                   const Judgment &Judged) {
  const Filter &Wanted = Result.Selected;
  if (llvm::Error E = checkPrograms(Wanted, Judged))
    return E;
  if (llvm::Error E = checkPaths(Wanted, Index, Judged))
    return E;
  Result.FilteredOut = std::erase_if(Result.Findings, [&](const Finding &Each) {
    return !selects(Wanted, Each, Index.Units);
  });
  if (Result.Baseline)
    for (auto *List : {&Result.Baseline->Fixed, &Result.Baseline->Unverified})
      std::erase_if(*List, [&](const AbsentFinding &Each) {
        return !selects(Wanted, Each);
      });
  return llvm::Error::success();
}

} // namespace odrscan
