#include "analyzer/commands/CommandList.h"
#include "index/InputJson.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace json = llvm::json;
namespace path = llvm::sys::path;
namespace {

struct Entry {
  std::string Directory;
  std::optional<Words> Arguments;
  std::optional<std::string> Line;
  std::optional<std::string> File;
  std::optional<std::string> Output;
};

llvm::Expected<Entry> readEntry(const json::Value &Value, ListKind Kind) {
  Entry Result;
  json::Path::Root Where("entry");
  json::ObjectMapper Keys(Value, Where);
  if (!Keys || !Keys.map("directory", Result.Directory) ||
      !Keys.map("arguments", Result.Arguments) ||
      !Keys.map("command", Result.Line) || !Keys.map("file", Result.File) ||
      !Keys.map("output", Result.Output))
    return Where.getError();
  if (!Result.Arguments && !Result.Line)
    return llvm::createStringError("it has neither 'arguments' nor 'command'");
  if (Kind == ListKind::Compiles && Result.File.value_or("").empty())
    return llvm::createStringError("it has no 'file'");
  return Result;
}

/// The command among \p Runs that names \p File, or else the last.
Command takeCompile(std::vector<Command> Runs, llvm::StringRef File) {
  const auto Names = [Name = path::filename(File)](const Command &Run) {
    return llvm::any_of(Run.Arguments, [Name](llvm::StringRef Word) {
      return path::filename(Word) == Name;
    });
  };
  const auto Compiles = [&](const Command &Run) {
    return llvm::is_contained(Run.Arguments, "-c") && Names(Run);
  };
  auto Found = std::find_if(Runs.begin(), Runs.end() - 1, Compiles);
  if (!Compiles(*Found))
    Found = std::find_if(Runs.begin(), Runs.end() - 1, Names);
  return std::move(*Found);
}

/// CMake 3.25 writes "-o OBJECT -c" for Ninja without quoting a space in
/// OBJECT.
void rejoinObject(Words &Arguments) {
  const auto Flag = llvm::find(Arguments, "-o");
  const auto End = std::find(Flag, Arguments.end(), "-c");
  if (End == Arguments.end() || End - Flag <= 2 ||
      llvm::any_of(llvm::make_range(Flag + 1, End),
                   [](llvm::StringRef Word) { return Word.starts_with("-"); }))
    return;
  const std::string Object = llvm::join(Flag + 1, End, " ");
  if (llvm::StringRef(Object).contains("CMakeFiles/") &&
      path::extension(Object) == ".o") {
    Flag[1] = Object;
    Arguments.erase(Flag + 2, End);
  }
}

void addCommands(Entry From, llvm::StringRef Folder, ListKind Kind,
                 PathCache &Paths, std::vector<Command> &Into) {
  const std::string &Directory = Paths.real(Folder, From.Directory);
  std::vector<Command> Runs;
  if (From.Arguments)
    Runs.push_back({Directory, std::move(*From.Arguments)});
  else
    Runs = splitShellLine(From.Line.value_or(""), Directory, Paths);
  if (Runs.empty())
    Runs.push_back({Directory});
  for (Command &Run : Runs) {
    unwrap(Run);
    if (From.Line && !From.Output)
      rejoinObject(Run.Arguments);
    if (From.File && !From.File->empty())
      Run.File = Paths.named(Directory, *From.File);
    if (From.Output && !From.Output->empty())
      Run.Output = Paths.named(Directory, *From.Output);
  }
  if (Kind == ListKind::Compiles && Runs.size() > 1)
    Into.push_back(takeCompile(std::move(Runs), From.File.value_or("")));
  else
    llvm::move(Runs, std::back_inserter(Into));
}

} // namespace

llvm::Error unreadable(llvm::StringRef Path, llvm::Error Why) {
  return llvm::createStringError("cannot read '" + Path +
                                 "': " + llvm::toString(std::move(Why)) +
                                 "\n  help: have the build write it again");
}

llvm::Expected<std::vector<Command>> readCommandList(llvm::StringRef Text,
                                                     llvm::StringRef Path,
                                                     ListKind Kind,
                                                     PathCache &Paths) {
  std::vector<Command> Result;
  const auto Add = [&](const json::Value &Value) {
    llvm::Expected<Entry> Next = readEntry(Value, Kind);
    if (Next)
      addCommands(std::move(*Next), path::parent_path(Path), Kind, Paths,
                  Result);
    return Next.takeError();
  };
  if (llvm::Error E = forEachEntry(Text, Add))
    return unreadable(Path, std::move(E));
  return Result;
}

} // namespace odrscan
