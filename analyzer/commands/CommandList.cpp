#include "analyzer/commands/CommandList.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace json = llvm::json;
namespace path = llvm::sys::path;
namespace {

/// LLVM's parser recurses, and no list of commands nests anywhere near this.
constexpr int DeepestNesting = 200;

bool nestsTooDeeply(llvm::StringRef Text) {
  int Depth = 0;
  bool InString = false;
  for (size_t At = 0; At < Text.size() && Depth <= DeepestNesting; ++At) {
    const char C = Text[At];
    if (C == '\\')
      ++At;
    else if (C == '"')
      InString = !InString;
    else if (!InString && (C == '[' || C == '{'))
      ++Depth;
    else if (!InString && (C == ']' || C == '}'))
      --Depth;
  }
  return Depth > DeepestNesting;
}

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

llvm::Error unreadable(llvm::StringRef Path, const llvm::Twine &Why) {
  return llvm::createStringError("cannot read '" + Path + "': " + Why +
                                 "\n  help: have the build write it again");
}

} // namespace

llvm::Expected<json::Value> parseJSON(llvm::StringRef Text,
                                      llvm::StringRef Path) {
  if (Text.trim().empty())
    return unreadable(Path, "it is empty");
  if (nestsTooDeeply(Text))
    return unreadable(Path, "it is nested too deeply");
  llvm::Expected<json::Value> Value = json::parse(Text);
  if (!Value)
    return unreadable(Path, "it is not JSON in UTF-8: " +
                                llvm::toString(Value.takeError()));
  return Value;
}

llvm::Expected<std::vector<Command>> readCommandList(const json::Value &List,
                                                     llvm::StringRef Path,
                                                     ListKind Kind,
                                                     PathCache &Paths) {
  const json::Array *Entries = List.getAsArray();
  if (Entries == nullptr)
    return unreadable(Path, "it is not an array of commands");
  std::vector<Command> Result;
  for (const auto &[Index, Value] : llvm::enumerate(*Entries)) {
    llvm::Expected<Entry> Next = readEntry(Value, Kind);
    if (!Next)
      return unreadable(Path, "entry " + llvm::Twine(Index + 1) + ": " +
                                  llvm::toString(Next.takeError()));
    addCommands(std::move(*Next), path::parent_path(Path), Kind, Paths, Result);
  }
  return Result;
}

} // namespace odrscan
