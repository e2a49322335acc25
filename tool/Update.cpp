#include "tool/Update.h"
#include "analyzer/Build.h"
#include "analyzer/Generated.h"
#include "analyzer/commands/BuiltinHeaders.h"
#include "analyzer/reuse/Selection.h"
#include "analyzer/reuse/Shards.h"
#include "index/Database.h"
#include "index/Parallel.h"
#include "index/Settings.h"
#include "tool/Indexer.h"
#include "tool/Sources.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/Path.h"
#include <set>

namespace odrscan {
namespace {

/// After so many rounds, a unit whose files change while it is parsed fails.
constexpr unsigned MaxRounds = 4;

/// Stands for all that the rules see of a scan.
Hash basisOf(const Snapshot &Index, const StoredScan &Stored) {
  Hash Key = combine(Stored.Parser, Stored.keyOfParses(),
                     hashText(encode(std::tie(Stored.Aliases, Index.Links))));
  for (const Unit &Each : Index.Units)
    Key = combine(Key, hashText(encode(Unit::fields(Each))),
                  hashText(Each.Missing));
  return Key;
}

/// Scans in rounds, each of which reuses the one before, until the result is
/// that of the files as they are. One round does, unless they are being edited.
class Updater {
public:
  Updater(const Options &Chosen, Console &Log) : Chosen(Chosen), Log(Log) {}

  llvm::Error open() {
    if (auto Failure = requireBuiltinHeaders())
      return Failure;
    if (auto Failure = findBuilds())
      return Failure;
    if (Chosen.Generate)
      if (auto Failure = generate(commandsForGeneratedFiles(Folders)))
        return Failure;
    if (stores())
      if (auto Failure = lockDatabase())
        return Failure;
    if (auto Failure = parserKey(Chosen.Scan).moveInto(Parser))
      return Failure;
    if (auto Failure = readBuildAndDatabase())
      return Failure;
    Stored.Part = {Chosen.ShardNumber, Chosen.ShardCount};
    if (isShard()) {
      keepShard(Input, Stored.Part);
      Stored.Judgment.clear();
      Stored.Basis = 0;
    }
    if (Chosen.Shards.empty())
      return llvm::Error::success();
    return Log.pass("reading the shards", [&] {
      return joinShards(Chosen.Shards, Input, Parser, Stored, *Now)
          .moveInto(Parsed);
    });
  }

  llvm::Expected<std::unique_ptr<Analysis>> run() {
    for (bool Again = true; Again;)
      if (auto Failure = scan().moveInto(Again))
        return Failure;
    if (!stores())
      return std::move(Result);
    for (const UnitID ID : Parsed)
      Result->Index.Units[ID].Reused = false;
    if (!isShard())
      if (auto Failure = takeJudgment())
        return Failure;
    if (auto Failure = Log.pass("storing", [&] { return store(); }))
      return Failure;
    Finished->discard();
    Finished.reset();
    if (isShard())
      keepOwnUnits();
    return std::move(Result);
  }

private:
  llvm::Error findBuilds() {
    const std::string Here = realPath(".", ".");
    for (const std::string &Path : Chosen.Builds) {
      if (auto Failure = findCommandsFile(Path).moveInto(Files.emplace_back()))
        return Failure;
      RealFolders.emplace_back(
          llvm::sys::path::parent_path(realPath(Here, Files.back())));
      Folders.push_back(Root(Here).relative(RealFolders.back()));
    }
    return llvm::Error::success();
  }

  llvm::Error lockDatabase() {
    const auto Waiting = [&] {
      Log.note("waiting for another scan of '" + Chosen.Database + "' to end");
    };
    if (auto Failure =
            Journal::open(Chosen.Database, Waiting).moveInto(Finished))
      return Failure;
    explainInterrupts();
    return llvm::Error::success();
  }

  llvm::Error readDatabase() {
    if (!stores())
      return llvm::Error::success();
    if (auto Failure = loadStoredScan(Chosen.Database).moveInto(Stored))
      return Failure;
    return Finished->recover(Stored);
  }

  llvm::Error readBuildAndDatabase() {
    BuildReader Reader(Files);
    if (auto Failure = Log.pass("reading the build and the database", [&] {
          return inParallel(2, [&](size_t Task) {
            return Task == 0 ? Reader.readCommands(Chosen.Root, Input)
                             : readDatabase();
          });
        }))
      return Failure;
    // Commands are translated with the build folders as they are.
    Root Aliased = Input.Top;
    Stored.Aliases = Aliased.aliasBuilds(RealFolders);
    Now = std::make_unique<Disk>(Aliased, Stored.Records, SuppressionMarker);
    llvm::Error Failure =
        Log.pass("translating commands and reading files", [&] {
          return inParallel(2, [&](size_t Task) -> llvm::Error {
            if (Task == 0)
              return Reader.translate(Input);
            if (Stored.Parser == Parser)
              Now->lookAhead(Stored.Parses);
            return llvm::Error::success();
          });
        });
    Input.Top = std::move(Aliased);
    return Failure;
  }

  bool stores() const { return Chosen.Run != Subcommand::Dump; }
  bool isShard() const { return Stored.Part.Count != 0; }

  /// A shard is incomplete in its database, and answers only for itself here.
  void keepOwnUnits() {
    std::vector<Unit> Own;
    for (const UnitID ID : Stored.Part.Units)
      Own.push_back(std::move(Result->Index.Units[ID]));
    Result->Index.Units = std::move(Own);
  }

  llvm::Error generate(llvm::ArrayRef<Words> Commands) {
    return Log.pass("generating files", [&] { return runNinja(Commands); });
  }

  void lookAgain() {
    Now = std::make_unique<Disk>(Input.Top, Stored.Records, SuppressionMarker);
  }

  /// Returns whether another round is needed.
  llvm::Expected<bool> scan() {
    Result = std::make_unique<Analysis>();
    Snapshot &Index = Result->Index;
    Index.MadeBy = {ODRSCAN_VERSION, LLVM_VERSION_STRING};
    Index.Links = Input.Links;
    for (const ParseCommand &Command : Input.Commands)
      Index.Units.push_back(Command.Record);
    Indexer Scan(Input, Chosen.Scan, Log, Index, Stored, Finished.get());
    if (auto Failure = plan(Scan))
      return Failure;
    if (auto Failure = Scan.parse())
      return Failure;
    if (!stores()) {
      if (auto Failure = Scan.load())
        return Failure;
      return false;
    }

    Index.Generate = commandsForMissingFiles(Folders, Index.Units);
    if (Chosen.Generate && !Index.Generate.empty() &&
        Generated.insert(Index.Generate).second) {
      if (auto Failure = generate(Index.Generate))
        return Failure;
      lookAgain();
      return true;
    }
    // Which variants meet is known only once the shards are merged.
    if (!isShard())
      if (auto Failure = complete(Scan))
        return Failure;
    if (!Scan.hasParsed())
      return false;
    auto Again = Log.pass("looking for edits", [&] { return wasEdited(); });
    if (!Again)
      return Again;
    return *Again && Round++ < MaxRounds;
  }

  llvm::Error complete(Indexer &Scan) {
    const bool Same = Stored.Basis == basisOf(Result->Index, Stored);
    JudgmentHolds = Same && !showsRecords(Chosen);
    if (JudgmentHolds)
      return llvm::Error::success();
    if (!Same)
      if (auto Failure = beginScan(Chosen.Database))
        return Failure;
    if (auto Failure = Scan.load())
      return Failure;
    if (auto Failure = Scan.complete().moveInto(Result->Links))
      return Failure;
    Conclusive = !Scan.lacksEvidence();
    return llvm::Error::success();
  }

  llvm::Error plan(Indexer &Scan) {
    EarlierScan Earlier(Stored, Parser, Chosen.Scan.Share);
    auto Changes = Log.pass("looking for changes",
                            [&] { return Scan.reuse(Earlier, *Now); });
    if (!Changes)
      return Changes.takeError();
    const auto Wanted = filesOfPrograms(Input.Links, Chosen.Selected.Programs);
    for (const auto &[ID, Change] : *Changes) {
      const ParseCommand &Command = Input.Commands[ID];
      if (Wanted && !Wanted->contains(Command.Record.Output)) {
        Scan.leave(ID, UnitState::Skipped, LeftOut.str());
      } else if (Round == MaxRounds && Edited.contains(ID)) {
        Scan.leave(ID, UnitState::Failed,
                   "its files were edited again and again during the scan: " +
                       Change);
      } else {
        Parsed.insert(ID);
        Log.detail(Command.Record.Source + ": parsing, because " + Change);
        for (const std::string &Word : Command.Dropped)
          Log.detail(Command.Record.Source + ": dropped '" + Word + "'");
      }
    }
    if (!stores() || Changes->empty())
      return llvm::Error::success();
    return beginScan(Chosen.Database);
  }

  llvm::Expected<bool> wasEdited() {
    lookAgain();
    Edited.clear();
    for (const auto &[ID, Each] : llvm::enumerate(Stored.Parses)) {
      auto Change = Now->changeSince(Each, Input.Commands[ID]);
      if (!Change)
        return Change.takeError();
      if (!Change->empty())
        Edited.insert(ID);
    }
    return !Edited.empty();
  }

  /// The judgment always goes through its stored form, so that it is the same
  /// when it is reused.
  llvm::Error takeJudgment() {
    if (!JudgmentHolds) {
      Stored.Judgment = Log.pass("applying the rules", [&] {
        return encode(judge(Result->Index, *Result->Links));
      });
      Stored.Basis = Conclusive ? basisOf(Result->Index, Stored) : 0;
    }
    return decode<Judgment>(Stored.Judgment).moveInto(Result->Judged);
  }

  llvm::Error store() {
    std::set<std::string> Marked;
    for (std::string Path : Now->marked()) {
      resolveAliases(Path, Stored.Aliases);
      Marked.insert(std::move(Path));
    }
    Result->Index.Sources =
        sourcesToKeep(Input, Result->Judged.Findings, std::move(Marked));
    return storeScan(Chosen.Database, Result->Index, Stored);
  }

  const Options &Chosen;
  Console &Log;
  Words Files;   ///< Of commands.
  Words Folders; ///< Theirs, as a user would type them here.
  /// Those that may lie elsewhere in the next scan, as real paths.
  Words RealFolders = {resourceFolder()};
  Build Input;
  Hash Parser = 0;
  std::unique_ptr<Journal> Finished;
  StoredScan Stored;
  std::unique_ptr<Disk> Now;
  std::unique_ptr<Analysis> Result;
  unsigned Round = 1;
  bool JudgmentHolds = false; ///< The stored one.
  bool Conclusive = false;    ///< Whether another scan would judge alike.
  std::set<UnitID> Parsed;    ///< In any round.
  std::set<UnitID> Edited;    ///< During the last round.
  std::set<std::vector<Words>> Generated;
};

} // namespace

llvm::Expected<std::unique_ptr<Analysis>> analyzeBuild(const Options &Chosen,
                                                       Console &Log) {
  auto Scan = std::make_unique<Updater>(Chosen, Log);
  if (auto Failure = Scan->open())
    return Failure;
  auto Result = Scan->run();
  // The process is about to end, and a scan that ends well has let go of its
  // lock.
  if (Result)
    llvm::BuryPointer(std::move(Scan));
  return Result;
}

} // namespace odrscan
