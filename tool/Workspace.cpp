#include "tool/Workspace.h"
#include "analyzer/Generated.h"
#include "analyzer/commands/BuiltinHeaders.h"
#include "analyzer/reuse/Reuse.h"
#include "analyzer/reuse/Shards.h"
#include "index/Database.h"
#include "index/Parallel.h"
#include "index/Settings.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace {

class Opener {
public:
  Opener(const Options &Chosen, Console &Log, Workspace &Work)
      : Chosen(Chosen), Log(Log), Work(Work) {}

  llvm::Error open() {
    if (auto Failure = requireBuiltinHeaders())
      return Failure;
    if (auto Failure = findBuilds())
      return Failure;
    if (Chosen.Generate)
      if (auto Failure = Log.pass("generating files", [&] {
            return refreshGeneratedFiles(Work.Folders);
          }))
        return Failure;
    if (Chosen.Run != Subcommand::Dump)
      if (auto Failure = lockDatabase())
        return Failure;
    if (auto Failure = parserKey(Chosen.Scan).moveInto(Work.Parser))
      return Failure;
    BuildReader Reader(Files);
    if (auto Failure = readBuildAndDatabase(Reader))
      return Failure;
    if (auto Failure = translateAndReadFiles(Reader))
      return Failure;
    return splitOrJoinShards();
  }

private:
  llvm::Error findBuilds() {
    const std::string Here = realPath(".", ".");
    for (const std::string &Path : Chosen.Builds) {
      if (auto Failure = findCommandsFile(Path).moveInto(Files.emplace_back()))
        return Failure;
      RealFolders.emplace_back(
          llvm::sys::path::parent_path(realPath(Here, Files.back())));
      Work.Folders.push_back(Root(Here).relative(RealFolders.back()));
    }
    return llvm::Error::success();
  }

  llvm::Error lockDatabase() {
    const auto Waiting = [&] {
      Log.note("waiting for another scan of '" + Chosen.Database + "' to end");
    };
    if (auto Failure =
            Journal::open(Chosen.Database, Waiting).moveInto(Work.Finished))
      return Failure;
    explainInterrupts();
    return llvm::Error::success();
  }

  llvm::Error readDatabase() {
    if (!Work.stores())
      return llvm::Error::success();
    if (auto Failure = loadStoredScan(Chosen.Database).moveInto(Work.Stored))
      return Failure;
    return Work.Finished->recover(Work.Stored);
  }

  llvm::Error readBuildAndDatabase(BuildReader &Reader) {
    return Log.pass("reading the build and the database", [&] {
      return inParallel(2, [&](size_t Task) {
        return Task == 0 ? Reader.readCommands(Chosen.Root, Work.Input)
                         : readDatabase();
      });
    });
  }

  llvm::Error translateAndReadFiles(BuildReader &Reader) {
    // Commands are translated with the build folders as they are.
    Root Aliased = Work.Input.Top;
    StoredScan &Stored = Work.Stored;
    Stored.Aliases = Aliased.aliasBuilds(RealFolders);
    Work.Now =
        std::make_unique<Disk>(Aliased, Stored.Records, SuppressionMarker);
    llvm::Error Failure =
        Log.pass("translating commands and reading files", [&] {
          return inParallel(2, [&](size_t Task) -> llvm::Error {
            if (Task == 0)
              return Reader.translate(Work.Input);
            if (Stored.Parser == Work.Parser)
              Work.Now->lookAhead(Stored.Parses);
            return llvm::Error::success();
          });
        });
    Work.Input.Top = std::move(Aliased);
    return Failure;
  }

  llvm::Error splitOrJoinShards() {
    StoredScan &Stored = Work.Stored;
    Stored.Part = {Chosen.ShardNumber, Chosen.ShardCount};
    if (Work.isShard()) {
      keepShard(Work.Input, Stored.Part);
      Stored.Judgment.clear();
      Stored.Basis = 0;
    }
    if (Chosen.Shards.empty())
      return llvm::Error::success();
    return Log.pass("reading the shards", [&] {
      return joinShards(Chosen.Shards, Work.Input, Work.Parser, Stored,
                        *Work.Now)
          .moveInto(Work.Parsed);
    });
  }

  const Options &Chosen;
  Console &Log;
  Workspace &Work;
  Words Files; ///< Of commands.
  /// The folders that may lie elsewhere in the next scan, as real paths.
  Words RealFolders = {resourceFolder()};
};

} // namespace

void Workspace::lookAgain() {
  Now = std::make_unique<Disk>(Input.Top, Stored.Records, SuppressionMarker);
}

llvm::Expected<std::unique_ptr<Workspace>> openWorkspace(const Options &Chosen,
                                                         Console &Log) {
  auto Work = std::make_unique<Workspace>();
  if (auto Failure = Opener(Chosen, Log, *Work).open())
    return Failure;
  return Work;
}

} // namespace odrscan
