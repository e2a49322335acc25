#include "report/link/Programs.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"

namespace odrscan::linking {
namespace {

void appendNew(std::vector<ModuleID> &To, llvm::ArrayRef<ModuleID> More) {
  for (const ModuleID ID : More)
    if (!llvm::is_contained(To, ID))
      To.push_back(ID);
}

Program load(const Product &Whole, ModuleID Root,
             const llvm::StringMap<ModuleID> &Libraries) {
  Program Result;
  std::vector<ModuleID> Global = Whole.withLibraries(Root);
  Result.Modules = Global;
  Result.Scopes.push_back(Global);
  for (const Plugin &Opened : Whole.Index.Links.Plugins) {
    const auto Library = Libraries.find(Opened.Library);
    if (Opened.Program != Whole.Modules[Root].Path ||
        Library == Libraries.end())
      continue;
    const std::vector<ModuleID> Own = Whole.withLibraries(Library->second);
    Result.Plugins.push_back(Library->second);
    appendNew(Result.Modules, Own);
    appendNew(Result.Scopes.emplace_back(Global), Own);
    if (Opened.Global)
      Global = Result.Scopes.back();
  }
  return Result;
}

/// A program goes by its file's name, which does not depend on the build
/// system, unless another has that name too.
void assignNames(const Product &Whole, std::vector<Program> &Programs) {
  auto ShortName = [&Whole](const Program &Each) {
    return llvm::sys::path::filename(Whole.Modules[Each.Modules.front()].Path);
  };
  llvm::StringMap<unsigned> Counts;
  for (const Program &Each : Programs)
    ++Counts[ShortName(Each)];
  for (Program &Each : Programs)
    Each.Name = Counts[ShortName(Each)] == 1
                    ? ShortName(Each).str()
                    : Whole.Modules[Each.Modules.front()].Path;
}

} // namespace

std::vector<Program> findPrograms(const Product &Whole) {
  llvm::StringMap<ModuleID> Libraries;
  llvm::DenseSet<FileID> Taken;
  for (const auto &[ID, Each] : llvm::enumerate(Whole.Modules)) {
    if (Each.Kind == FileKind::SharedLibrary)
      Libraries[Each.Path] = ID;
    Taken.insert_range(Each.Inputs);
  }

  std::vector<Program> Programs;
  std::vector<bool> Loaded(Whole.Modules.size());
  auto Start = [&](ModuleID Root) {
    for (const ModuleID ID :
         Programs.emplace_back(load(Whole, Root, Libraries)).Modules)
      Loaded[ID] = true;
  };
  for (const auto &[ID, Each] : llvm::enumerate(Whole.Modules))
    if (Each.Kind == FileKind::Executable)
      Start(ID);
  // A module comes after its libraries, so this meets it before them.
  for (ModuleID ID = Whole.Modules.size(); ID-- > 0;) {
    const Module &Each = Whole.Modules[ID];
    const bool Absorbed = Each.Origin == ModuleOrigin::Linked &&
                          Each.Kind == FileKind::Object &&
                          Taken.contains(Each.File);
    if (!Loaded[ID] && !Absorbed && Each.Origin != ModuleOrigin::Prebuilt)
      Start(ID);
  }
  assignNames(Whole, Programs);
  return Programs;
}

} // namespace odrscan::linking
