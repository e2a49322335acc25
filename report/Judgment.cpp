#include "report/Judgment.h"
#include "report/gate/Digests.h"
#include "report/link/Product.h"
#include "report/rules/Hazards.h"
#include "report/rules/Rules.h"
#include "report/rules/SymbolRules.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

namespace odrscan {
namespace {

std::vector<Finding> applyRules(const Snapshot &Index, const LinkModel &Links) {
  std::vector<Finding> Findings = compareDefinitions(Index, Links);
  llvm::move(checkSymbols(Index, Links), std::back_inserter(Findings));
  foldIntoTypes(Findings);
  llvm::move(checkHazards(Links, Findings), std::back_inserter(Findings));
  return Findings;
}

bool isSeenWhole(const linking::Program &Each, const linking::Product &Whole) {
  return llvm::none_of(Each.Modules, [&](linking::ModuleID ID) {
    return Whole.Modules[ID].Origin > linking::ModuleOrigin::Prebuilt ||
           Whole.Modules[ID].Blind.any();
  });
}

std::vector<uint32_t> programsOf(UnitID ID, const linking::Product &Whole) {
  llvm::SetVector<uint32_t, std::vector<uint32_t>> Programs;
  for (const linking::Placement At : Whole.Placements[ID])
    Programs.insert_range(Whole.Users[At.In]);
  return Programs.takeVector();
}

} // namespace

Judgment judge(const Snapshot &Index, const LinkModel &Links) {
  Judgment Result{.Findings = applyRules(Index, Links),
                  .Gaps = Links.gaps(),
                  .Inferred = Links.inferred(),
                  .Digests = digestsOf(Index)};
  const linking::Product &Whole = Links.product();
  for (const linking::Program &Each : Whole.Programs)
    Result.Programs.push_back(
        {Each.Name, !Result.Inferred && isSeenWhole(Each, Whole)});

  Result.ProgramsOf.resize(Index.Units.size());
  const auto Locate = [&](llvm::ArrayRef<UnitID> Shown) {
    for (const UnitID ID : Shown)
      if (Result.ProgramsOf[ID].empty())
        Result.ProgramsOf[ID] = programsOf(ID, Whole);
  };
  for (const Finding &Found : Result.Findings)
    for (const Finding *Part : partsOf(Found)) {
      Locate(Part->FurtherUnits);
      for (const Side &One : Part->Sides)
        Locate(One.Units);
    }

  llvm::SetVector<llvm::StringRef> Files;
  for (const Reading &Each : Index.Readings)
    Files.insert(Each.File);
  Result.DefiningFiles = {Files.begin(), Files.end()};
  return Result;
}

} // namespace odrscan
