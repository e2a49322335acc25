#include "report/link/Gaps.h"
#include "llvm/ADT/STLExtras.h"
#include <algorithm>

namespace odrscan::linking {
namespace {

void addInputs(const Product &Whole, std::vector<Gap> &Gaps) {
  for (const Prebuilt &File : Whole.Index.Links.Prebuilts)
    if (!File.Toolchain)
      Gaps.push_back({"prebuilt-library", File.Path,
                      "it is prebuilt, so only its symbols are known"});
  for (const Link &Command : Whole.Index.Links.Links)
    if (!Command.Problem.empty())
      Gaps.push_back({"link", Command.Output, Command.Problem});
  for (const InputFile &File : Whole.Files)
    if (File.Unknown)
      Gaps.push_back({"unreadable-input", File.Path,
                      "no command of the build makes it, and it cannot be "
                      "read, so it may define any symbol"});
}

void addLibraries(const Product &Whole, std::vector<Gap> &Gaps) {
  auto Runs = [&Whole](ProgramID ID) {
    return Whole.Modules[Whole.Programs[ID].Modules.front()].Kind ==
           FileKind::Executable;
  };
  for (const auto &[Each, Users] : llvm::zip(Whole.Modules, Whole.Users))
    if (Each.Kind == FileKind::SharedLibrary &&
        Each.Origin == ModuleOrigin::Linked && llvm::none_of(Users, Runs))
      Gaps.push_back({"unloaded-library", Each.Path,
                      "no program needs or loads it, so it is compared only "
                      "with itself and its own libraries"});
}

void addUnits(const Product &Whole, std::vector<Gap> &Gaps) {
  auto IsLoose = [&Whole](Placement At) {
    const Module &Holder = Whole.Modules[At.In];
    return Holder.Origin == ModuleOrigin::Inferred &&
           Holder.Kind != FileKind::Executable;
  };
  for (const auto &[ID, Source] : llvm::enumerate(Whole.Index.Units))
    if (Source.State == UnitState::Parsed &&
        llvm::all_of(Whole.Placements[ID], IsLoose))
      Gaps.push_back({"unlinked-unit", Source.Source,
                      Whole.Placements[ID].empty()
                          ? "no link takes " + Whole.Names.Objects[ID].Name
                          : "no main needs it, so it is compared only with "
                            "the units that it needs"});
}

} // namespace

std::vector<Gap> findGaps(const Product &Whole) {
  std::vector<Gap> Gaps;
  addInputs(Whole, Gaps);
  addLibraries(Whole, Gaps);
  addUnits(Whole, Gaps);
  auto Fields = [](const Gap &Each) {
    return std::tie(Each.Kind, Each.Name, Each.Reason);
  };
  std::ranges::sort(Gaps, {}, Fields);
  Gaps.erase(std::ranges::unique(Gaps, {}, Fields).begin(), Gaps.end());
  return Gaps;
}

} // namespace odrscan::linking
