#include "analyzer/links/Generators.h"
#include "analyzer/commands/CommandList.h"
#include "analyzer/commands/Program.h"
#include "index/InputJson.h"
#include "index/InputText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace fs = llvm::sys::fs;
namespace json = llvm::json;
namespace path = llvm::sys::path;
namespace {

using Commands = llvm::Expected<std::vector<Command>>;

Commands fromList(llvm::Expected<std::string> Text, llvm::StringRef Path,
                  PathCache &Paths) {
  if (!Text)
    return Text.takeError();
  return readCommandList(*Text, Path, ListKind::Any, Paths);
}

llvm::Expected<std::string> listEdges(const std::string &Folder,
                                      const std::string &File) {
  llvm::Expected<std::string> Listed =
      askNinja({"-C", Folder, "-f", File, "-t", "compdb", "-x"});
  if (Listed)
    return Listed;
  const char *Help = !findProgram(Folder, "ninja").empty()
                         ? "configure the build again"
                         : "put ninja on the PATH, or save the output of "
                           "'ninja -t compdb -x' as link_commands.json";
  return llvm::createStringError(
      "cannot read the links in '" + Folder + "/" + File +
      "': " + llvm::toString(Listed.takeError()) + "\n  help: " + Help);
}

Commands fromNinja(const std::string &Folder, const Words &Configurations,
                   PathCache &Paths) {
  Words Files;
  for (const std::string &Name : Configurations)
    if (fs::exists(Folder + "/build-" + Name + ".ninja"))
      Files.push_back("build-" + Name + ".ninja");
  if (Files.empty())
    Files.emplace_back("build.ninja");
  std::vector<Command> Result;
  for (const std::string &File : Files) {
    Commands Edges =
        fromList(listEdges(Folder, File), Paths.named(Folder, File), Paths);
    if (!Edges)
      return Edges;
    llvm::move(*Edges, std::back_inserter(Result));
  }
  return Result;
}

/// \p List names each target's folder, which leaves out the deleted targets.
Commands fromMakefiles(llvm::StringRef List, PathCache &Paths) {
  llvm::Expected<std::string> Targets = readText(List);
  if (!Targets)
    return Targets.takeError();
  std::vector<Command> Result;
  for (const llvm::StringRef Target : llvm::split(*Targets, '\n')) {
    const std::string File = (Target.rtrim('\r') + "/link.txt").str();
    if (Target.empty() || !fs::exists(File))
      continue;
    llvm::Expected<std::string> Lines = readText(File);
    if (!Lines)
      return Lines.takeError();
    const std::string &Directory =
        Paths.real("/", path::parent_path(path::parent_path(Target)));
    for (Command &Run : splitShellLine(*Lines, Directory, Paths)) {
      unwrap(Run);
      Result.push_back(std::move(Run));
    }
  }
  return Result;
}

/// Leaves \p Into empty if \p Event tells of anything but a program's start.
bool readStart(const json::Object &Event, Command &Into) {
  const json::Object *Start = Event.getObject("started");
  if (Start == nullptr || Start->get("execution") == nullptr)
    return Start == nullptr;
  json::Path::Root Where;
  json::ObjectMapper Keys(*Start->get("execution"), Where);
  std::string Program;
  if (!Keys || !Keys.map("executable", Program) ||
      !Keys.mapOptional("arguments", Into.Arguments) ||
      !Keys.map("working_dir", Into.Directory))
    return false;
  if (!Into.Arguments.empty())
    Into.Arguments.front() = std::move(Program);
  return true;
}

Commands fromEvents(llvm::StringRef File, PathCache &Paths) {
  llvm::Expected<std::string> Text = readText(File, LargestInput);
  if (!Text)
    return Text.takeError();
  std::vector<Command> Result;
  size_t Number = 0;
  for (const llvm::StringRef Line : llvm::split(*Text, '\n')) {
    const std::string Where = (File + ":" + llvm::Twine(++Number)).str();
    if (Line.trim().empty())
      continue;
    llvm::Expected<json::Value> Event = parseJSON(Line);
    if (!Event)
      return unreadable(Where, Event.takeError());
    Command Run;
    if (Event->getAsObject() == nullptr ||
        !readStart(*Event->getAsObject(), Run))
      return unreadable(
          Where, llvm::createStringError("it is not an event of bear 3"));
    if (Run.Arguments.empty())
      continue;
    Run.Directory = Paths.real("/", Run.Directory);
    unwrap(Run);
    Result.push_back(std::move(Run));
  }
  return Result;
}

/// A project may have an events.json of its own.
bool isFromBear(const std::string &File) {
  if (!fs::is_regular_file(File))
    return false;
  const auto Text = llvm::MemoryBuffer::getFile(
      File, /*IsText=*/false, /*RequiresNullTerminator=*/false);
  return Text && (*Text)->getBuffer().starts_with(R"({"rid":)");
}

llvm::Expected<std::optional<FoundLinks>> found(Commands Read, bool OnlyLinks) {
  if (!Read)
    return Read.takeError();
  return FoundLinks{std::move(*Read), OnlyLinks};
}

} // namespace

llvm::Expected<std::optional<FoundLinks>> findLinks(const std::string &Folder,
                                                    const Words &Configurations,
                                                    PathCache &Paths) {
  const std::string List = Folder + "/link_commands.json";
  const std::string Events = Folder + "/events.json";
  const std::string Targets = Folder + "/CMakeFiles/TargetDirectories.txt";
  if (fs::exists(List))
    return found(fromList(readText(List, LargestInput), List, Paths),
                 /*OnlyLinks=*/true);
  if (isFromBear(Events))
    return found(fromEvents(Events, Paths), /*OnlyLinks=*/false);
  if (fs::exists(Folder + "/build.ninja"))
    return found(fromNinja(Folder, Configurations, Paths), /*OnlyLinks=*/false);
  if (fs::exists(Targets))
    return found(fromMakefiles(Targets, Paths), /*OnlyLinks=*/true);
  return std::nullopt;
}

} // namespace odrscan
