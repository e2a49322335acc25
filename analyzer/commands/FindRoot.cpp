#include "analyzer/commands/FindRoot.h"
#include "analyzer/commands/Source.h"
#include "index/Settings.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

namespace odrscan {
namespace path = llvm::sys::path;
namespace {

/// Widens \p Folder, which is empty at first, until it holds \p File.
void widen(llvm::StringRef &Folder, llvm::StringRef File) {
  if (Folder.empty())
    Folder = path::parent_path(File);
  while (!restBelow(Folder, File))
    Folder = path::parent_path(Folder);
}

/// \p Folder or the nearest above it that has \p Name, or empty. Stops where
/// git would.
llvm::StringRef nearestWith(llvm::StringRef Name, llvm::StringRef Folder,
                            PathCache &Paths) {
  const std::string Variable =
      llvm::sys::Process::GetEnv("GIT_CEILING_DIRECTORIES").value_or("");
  Words Ceilings;
  for (const llvm::StringRef Ceiling : llvm::split(Variable, ':'))
    Ceilings.push_back(Paths.real("/", Ceiling));
  while (!Folder.empty() && !llvm::sys::fs::exists(Folder + "/" + Name)) {
    Folder = path::parent_path(Folder);
    if (llvm::is_contained(Ceilings, Folder))
      return "";
  }
  return Folder;
}

} // namespace

llvm::Expected<Root> findRoot(llvm::ArrayRef<Command> Compiles,
                              llvm::ArrayRef<std::string> BuildFolders,
                              PathCache &Paths) {
  llvm::StringRef Common;
  // Without the generated sources, as a build may lie outside the work tree.
  llvm::StringRef Written;
  for (const Command &Run : Compiles) {
    // Ninja's own list of commands also has the one that runs CMake again.
    if (!llvm::is_contained(Run.Arguments, "-c") &&
        !classifySource(Run.File, "", "").isSource())
      continue;
    const llvm::StringRef Source = Paths.real("/", Run.File);
    widen(Common, Source);
    if (llvm::none_of(BuildFolders, [Source](llvm::StringRef Folder) {
          return restBelow(Folder, Source).has_value();
        }))
      widen(Written, Source);
  }
  const auto Nearest = [&](llvm::StringRef Name) {
    const llvm::StringRef Above = nearestWith(Name, Common, Paths);
    return Above.empty() ? nearestWith(Name, Written, Paths) : Above;
  };
  const llvm::StringRef Top = Nearest(".git");
  const llvm::StringRef Configured = Nearest(SettingsFile);
  if (Top.empty() && !Configured.empty())
    return Root(Configured.str());
  if (Top.empty())
    return Common.empty() ? Root() : Root(Common.str());
  if (Configured != Top && restBelow(Top, Configured) &&
      !llvm::sys::fs::exists(Top + "/" + SettingsFile))
    return llvm::createStringError(
        "'" + Configured + "/" + SettingsFile +
        "' would be ignored\n  help: move it to the git top level, '" + Top +
        "', or name its folder with --root");
  return Root(Top.str());
}

} // namespace odrscan
