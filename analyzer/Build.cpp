#include "analyzer/Build.h"
#include "analyzer/commands/FindRoot.h"
#include "analyzer/commands/Translate.h"
#include "analyzer/links/Product.h"
#include "index/InputText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
namespace {

std::string fromHere(llvm::StringRef Path) {
  llvm::SmallString<256> Absolute = Path;
  return fs::make_absolute(Absolute) ? Path.str() : Absolute.str().str();
}

llvm::Expected<Settings> readSettings(Build &Into) {
  const std::string File = (Into.Top.directory() + "/" + SettingsFile).str();
  if (!fs::exists(File) && fs::exists(Into.Top.directory() + "/.odrscan.yml"))
    return llvm::createStringError(
        "'.odrscan.yml' would be ignored\n  help: rename it to '" +
        SettingsFile + "'");
  if (fs::exists(File))
    if (llvm::Error E = readText(File).moveInto(Into.SettingsText))
      return E;
  return parseSettings(Into.SettingsText);
}

} // namespace

llvm::Expected<std::string> findCommandsFile(llvm::StringRef Path) {
  if (!Path.empty() && !fs::is_directory(Path) && fs::exists(Path))
    return Path.str();
  const Words Folders = Path.empty() ? Words{".", "build"} : Words{Path.str()};
  for (const std::string &Folder : Folders) {
    for (const char *Name : {"compile_commands.json", "aquery.json"}) {
      llvm::SmallString<256> File(Folder);
      path::append(File, Name);
      if (fs::exists(File))
        return File.str().str();
    }
  }
  return llvm::createStringError(
      "cannot find compile_commands.json in '" + llvm::join(Folders, "' or '") +
      "'\n  help: name the build folder with -p; CMake writes the file when it "
      "is given -DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
}

BuildReader::BuildReader(llvm::ArrayRef<std::string> CommandsFiles)
    : CommandsFiles(CommandsFiles), Paths(std::make_unique<PathCache>()),
      All(std::make_unique<Product>(*Paths)) {}

BuildReader::~BuildReader() = default;

llvm::Error BuildReader::readCommands(llvm::StringRef RootDirectory,
                                      Build &Into) {
  if (!RootDirectory.empty() && !fs::is_directory(RootDirectory))
    return llvm::createStringError("the root '" + RootDirectory +
                                   "' is not a folder");
  for (const std::string &File : CommandsFiles)
    if (llvm::Error E = All->addBuild(fromHere(File)))
      return E;

  if (RootDirectory.empty())
    return findRoot(All->compiles(), All->folders(), *Paths).moveInto(Into.Top);
  Into.Top = Root(Paths->real("/", fromHere(RootDirectory)));
  return llvm::Error::success();
}

llvm::Error BuildReader::translate(Build &Into) {
  llvm::Expected<Settings> Chosen = readSettings(Into);
  if (!Chosen)
    return Chosen.takeError();
  Into.Commands = translateCompiles(All->compiles(), Into.Top, *Chosen, *Paths);
  if (llvm::all_of(Into.Commands, [](const ParseCommand &Parse) {
        return Parse.Record.State == UnitState::Skipped;
      }))
    return llvm::createStringError(
        "there is no C or C++ unit to check in '" +
        llvm::join(CommandsFiles, "' or '") + "'\n  help: " +
        (Chosen->Exclusions.empty()
             ? "if a recorder such as bear wrote it, record a clean build"
             : "see that " + SettingsFile.str() +
                   " does not exclude them all"));
  return All->resolve(Into.Commands, Into.Top, Chosen->Plugins)
      .moveInto(Into.Links);
}

} // namespace odrscan
