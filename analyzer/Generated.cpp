#include "analyzer/Generated.h"
#include "analyzer/commands/Program.h"
#include "index/Root.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <set>

namespace odrscan {
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
namespace {

struct Target {
  std::string Name; ///< As Ninja knows it.
  std::string Path; ///< Real.
};

/// The files that a command of the build in \p Folder makes. A build that Ninja
/// cannot list has been refused already, or has its links from elsewhere.
std::vector<Target> targetsOf(const std::string &Folder) {
  if (!fs::exists(Folder + "/build.ninja"))
    return {};
  const auto Listed = llvm::expectedToOptional(
      askNinja({"-C", Folder, "-t", "targets", "all"}));
  if (!Listed)
    return {};
  PathCache Paths;
  const std::string Directory = realPath(realPath(".", "."), Folder);
  llvm::StringSet<> Seen;
  std::vector<Target> Targets;
  for (const llvm::StringRef Line : llvm::split(*Listed, '\n')) {
    const auto [Name, Rule] = Line.rsplit(": ");
    if (Rule.empty() || Rule == "phony")
      continue;
    // CMake names each output twice: from the build folder, and in full.
    const std::string &Path = Paths.real(Directory, Name);
    if (Seen.insert(Path).second)
      Targets.push_back({Name.str(), Path});
  }
  return Targets;
}

/// To make it is to configure the build again, if its description has changed.
bool isBuildFile(const Target &File) { return File.Name == "build.ninja"; }

bool looksLikeCode(const Target &File) {
  return llvm::is_contained({".h", ".hh", ".hpp", ".hxx", ".inc", ".inl",
                             ".ipp", ".tcc", ".def", ".c", ".cc", ".cpp",
                             ".cxx"},
                            path::extension(File.Name));
}

/// Whether \p File can be what an #include or a command calls \p Name.
bool answersTo(const Target &File, llvm::StringRef Name) {
  while (Name.consume_front("../") || Name.consume_front("./") ||
         Name.consume_front("/"))
    ;
  return llvm::StringRef(File.Path).ends_with(("/" + Name).str());
}

void addCommand(std::vector<Words> &Commands, const std::string &Folder,
                llvm::ArrayRef<Target> Targets) {
  if (Targets.empty())
    return;
  std::set<std::string> Names;
  for (const Target &Each : Targets)
    Names.insert((Each.Name.starts_with('-') ? "./" : "") + Each.Name);
  llvm::append_range(Commands.emplace_back(Words{"ninja", "-C", Folder}),
                     Names);
}

} // namespace

std::vector<Words> commandsForMissingFiles(llvm::ArrayRef<std::string> Folders,
                                           llvm::ArrayRef<Unit> Units) {
  std::set<llvm::StringRef> Lacking;
  for (const Unit &Each : Units)
    if (!Each.Missing.empty())
      Lacking.insert(Each.Missing);
  if (Lacking.empty())
    return {};
  const auto IsLacking = [&](const Target &File) {
    return llvm::any_of(
        Lacking, [&](llvm::StringRef Name) { return answersTo(File, Name); });
  };
  std::vector<Words> Commands;
  for (const std::string &Folder : Folders) {
    std::vector<Target> Targets = targetsOf(Folder);
    // A parse ends at the first file that it lacks, and so names no other.
    llvm::erase_if(Targets, [&](const Target &File) {
      return fs::exists(File.Path) ||
             (!looksLikeCode(File) && !IsLacking(File));
    });
    if (llvm::any_of(Targets, IsLacking))
      addCommand(Commands, Folder, Targets);
  }
  return Commands;
}

llvm::Error refreshGeneratedFiles(llvm::ArrayRef<std::string> Folders) {
  // The first step may change which targets the second has.
  for (const auto IsWanted : {isBuildFile, looksLikeCode}) {
    std::vector<Words> Commands;
    for (const std::string &Folder : Folders) {
      std::vector<Target> Targets = targetsOf(Folder);
      llvm::erase_if(Targets, std::not_fn(IsWanted));
      addCommand(Commands, Folder, Targets);
    }
    if (auto Failure = runNinja(Commands))
      return Failure;
  }
  return llvm::Error::success();
}

llvm::Error runNinja(llvm::ArrayRef<Words> Commands) {
  for (const Words &Command : Commands)
    if (auto Failure =
            askNinja(llvm::ArrayRef(Command).drop_front(), /*Seconds=*/0)
                .takeError())
      return llvm::createStringError(
          "cannot generate the files of '" + Command[2] +
          "': " + llvm::toString(std::move(Failure)));
  return llvm::Error::success();
}

} // namespace odrscan
