#include "analyzer/commands/Bazel.h"
#include "analyzer/commands/CommandList.h"
#include "index/InputJson.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"
#include <climits>
#include <map>

namespace odrscan {
namespace json = llvm::json;
namespace {

// The messages of analysis_v2.proto. jsonproto leaves out what is empty.

struct ParamFile {
  std::string Path;
  Words Arguments;
};

struct Action {
  std::string Mnemonic;
  Words Arguments;
  std::vector<ParamFile> ParamFiles;
  std::vector<int64_t> InputSets;
  int64_t Output = 0;
};

/// An artifact, a piece of a path or a set of artifacts.
struct Node {
  int64_t ID = 0;
  int64_t Fragment = 0;
  int64_t Parent = 0;
  std::string Label;
  std::vector<int64_t> Members;
};

bool fromJSON(const json::Value &Value, ParamFile &Into, json::Path Where) {
  json::ObjectMapper Keys(Value, Where);
  return Keys && Keys.map("execPath", Into.Path) &&
         Keys.mapOptional("arguments", Into.Arguments);
}

bool fromJSON(const json::Value &Value, Action &Into, json::Path Where) {
  json::ObjectMapper Keys(Value, Where);
  return Keys && Keys.map("mnemonic", Into.Mnemonic) &&
         Keys.mapOptional("arguments", Into.Arguments) &&
         Keys.mapOptional("paramFiles", Into.ParamFiles) &&
         Keys.mapOptional("inputDepSetIds", Into.InputSets) &&
         Keys.mapOptional("primaryOutputId", Into.Output);
}

bool fromJSON(const json::Value &Value, Node &Into, json::Path Where) {
  json::ObjectMapper Keys(Value, Where);
  return Keys && Keys.map("id", Into.ID) &&
         Keys.mapOptional("pathFragmentId", Into.Fragment) &&
         Keys.mapOptional("parentId", Into.Parent) &&
         Keys.mapOptional("label", Into.Label) &&
         Keys.mapOptional("directArtifactIds", Into.Members);
}

class Graph {
public:
  bool read(const json::Value &Dump, json::Path Where) {
    json::ObjectMapper Keys(Dump, Where);
    return Keys && Keys.map("actions", Actions) &&
           readNodes(Keys, "artifacts", Artifacts) &&
           readNodes(Keys, "pathFragments", Fragments) &&
           readNodes(Keys, "depSetOfFiles", Sets);
  }

  std::string pathOf(int64_t Artifact) {
    std::string Path;
    int64_t ID = Artifacts[Artifact].Fragment;
    for (int Steps = 0; ID != 0 && !Endless; ++Steps) {
      Endless = Steps > PATH_MAX || Path.size() > PATH_MAX;
      Path.insert(0, Fragments[ID].Label + (Path.empty() ? "" : "/"));
      ID = Fragments[ID].Parent;
    }
    return Path;
  }

  std::string firstInputOf(const Action &Step) {
    if (Step.InputSets.empty() || Sets[Step.InputSets.front()].Members.empty())
      return "";
    return pathOf(Sets[Step.InputSets.front()].Members.front());
  }

  std::vector<Action> Actions;
  bool Endless = false; ///< Whether a path did not end.

private:
  using Table = std::map<int64_t, Node>;

  static bool readNodes(json::ObjectMapper &Keys, llvm::StringLiteral Key,
                        Table &Into) {
    std::vector<Node> Nodes;
    const bool Valid = Keys.mapOptional(Key, Nodes);
    for (Node &Each : Nodes)
      Into[Each.ID] = std::move(Each);
    return Valid;
  }

  Table Artifacts;
  Table Fragments;
  Table Sets;
};

/// An action names each of its files of parameters once.
Words wordsOf(const Action &Step) {
  llvm::StringMap<llvm::ArrayRef<std::string>> Files;
  for (const ParamFile &Each : Step.ParamFiles)
    Files["@" + Each.Path] = Each.Arguments;
  Words Result;
  for (const std::string &Word : Step.Arguments) {
    if (const auto File = Files.find(Word); File != Files.end()) {
      llvm::append_range(Result, File->second);
      Files.erase(File);
    } else {
      Result.push_back(Word);
    }
  }
  return Result;
}

llvm::Error readGraph(llvm::StringRef Text, Graph &Into) {
  llvm::Expected<json::Value> Dump = parseJSON(Text);
  if (!Dump)
    return Dump.takeError();
  json::Path::Root Where("dump");
  if (Into.read(*Dump, Where))
    return llvm::Error::success();
  return llvm::createStringError(
      "it is neither an array of commands nor a dump of bazel aquery: " +
      llvm::toString(Where.getError()));
}

} // namespace

llvm::Expected<BazelActions>
readBazelActions(llvm::StringRef Text, llvm::StringRef Path, PathCache &Paths) {
  Graph All;
  if (llvm::Error E = readGraph(Text, All))
    return unreadable(Path, std::move(E));
  const std::string Directory = llvm::sys::path::parent_path(Path).str();
  BazelActions Result;
  for (const Action &Step : All.Actions) {
    Command Run{Directory, wordsOf(Step)};
    const std::string Output = All.pathOf(Step.Output);
    if (!Output.empty())
      Run.Output = Paths.named(Directory, Output);
    if (Step.Mnemonic == "CppCompile") {
      unwrap(Run);
      const auto Option = llvm::find(Run.Arguments, "-c");
      if (Run.Arguments.end() - Option < 2)
        return llvm::createStringError(
            "cannot read '" + Path + "': the action for '" + Output +
            "' names no source\n  help: run bazel aquery with "
            "--include_param_files and without --noinclude_commandline");
      Run.File = Paths.named(Directory, Option[1]);
      Result.Compiles.push_back(std::move(Run));
    } else if (Step.Mnemonic == "CppLink" || Step.Mnemonic == "CppArchive") {
      unwrap(Run);
      Result.Links.push_back(std::move(Run));
    } else if (Step.Mnemonic.ends_with("Symlink")) {
      Run.Arguments = {"cp", All.firstInputOf(Step), Output};
      Result.Links.push_back(std::move(Run));
    }
  }
  if (All.Endless)
    return unreadable(Path, llvm::createStringError(
                                "its 'pathFragments' make a path with no end"));
  return Result;
}

} // namespace odrscan
