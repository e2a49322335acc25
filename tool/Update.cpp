#include "tool/Update.h"
#include "analyzer/Generated.h"
#include "analyzer/reuse/Selection.h"
#include "index/Database.h"
#include "tool/Basis.h"
#include "tool/Indexer.h"
#include "tool/Sources.h"
#include "tool/Workspace.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/BuryPointer.h"
#include <set>

namespace odrscan {
namespace {

/// After so many rounds, a unit whose files change while it is parsed fails.
constexpr unsigned MaxRounds = 4;

/// What a round of a scan leaves.
struct Round {
  std::unique_ptr<Analysis> Result = std::make_unique<Analysis>();
  std::vector<Hash> ParseIDs;
  Hash Basis = 0; ///< 0 if another scan might judge otherwise.
};

/// Scans in rounds, each of which reuses the one before, until the result is
/// that of the files as they are. One round does, unless they are being edited.
class Updater {
public:
  Updater(const Options &Chosen, Console &Log, Workspace &Work)
      : Chosen(Chosen), Log(Log), Work(Work) {}

  llvm::Expected<Round> run() && {
    for (bool Again = true; Again;)
      if (auto Failure = scan().moveInto(Again))
        return Failure;
    return std::move(Last);
  }

private:
  /// Returns whether another round is needed.
  llvm::Expected<bool> scan() {
    Last = {};
    Snapshot &Index = Last.Result->Index;
    Index.MadeBy = {ODRSCAN_VERSION, LLVM_VERSION_STRING};
    Index.Links = Work.Input.Links;
    for (const ParseCommand &Command : Work.Input.Commands)
      Index.Units.push_back(Command.Record);
    Indexer Scan(Work.Input, Chosen.Scan, Log, Index, Work.Stored,
                 Work.Finished.get());
    if (auto Failure = plan(Scan))
      return Failure;
    if (auto Failure = Scan.parse())
      return Failure;
    if (!Work.stores()) {
      if (auto Failure = Scan.load())
        return Failure;
      return false;
    }

    Index.Generate = commandsForMissingFiles(Work.Folders, Index.Units);
    if (Chosen.Generate && !Index.Generate.empty() &&
        Generated.insert(Index.Generate).second) {
      if (auto Failure = Log.pass("generating missing files",
                                  [&] { return runNinja(Index.Generate); }))
        return Failure;
      Work.lookAgain();
      return true;
    }
    identify();
    // Which variants meet is known only once the shards are merged.
    if (!Work.isShard())
      if (auto Failure = complete(Scan))
        return Failure;
    if (!Scan.hasParsed())
      return false;
    auto Again = Log.pass("looking for edits", [&] { return wasEdited(); });
    if (!Again)
      return Again;
    return *Again && Number++ < MaxRounds;
  }

  llvm::Error plan(Indexer &Scan) {
    EarlierScan Earlier(Work.Stored, Work.Parser, Chosen.Scan.Share);
    auto Changes = Log.pass("looking for changes",
                            [&] { return Scan.reuse(Earlier, *Work.Now); });
    if (!Changes)
      return Changes.takeError();
    const auto Wanted =
        filesOfPrograms(Work.Input.Links, Chosen.Selected.Programs);
    for (const auto &[ID, Change] : *Changes) {
      const ParseCommand &Command = Work.Input.Commands[ID];
      if (Wanted && !Wanted->contains(Command.Record.Output)) {
        Scan.leave(ID, UnitState::Skipped, LeftOut.str());
      } else if (Number == MaxRounds && Edited.contains(ID)) {
        Scan.leave(ID, UnitState::Failed,
                   "its files were edited again and again during the scan: " +
                       Change);
      } else {
        Work.Parsed.insert(ID);
        Log.detail(Command.Record.Source + ": parsing, because " + Change);
        for (const std::string &Word : Command.Dropped)
          Log.detail(Command.Record.Source + ": dropped '" + Word + "'");
      }
    }
    if (!Work.stores() || Changes->empty())
      return llvm::Error::success();
    return beginScan(Chosen.Database);
  }

  /// Call it after each change to the parses.
  void identify() {
    Last.ParseIDs = Work.Stored.putParses();
    Last.Basis =
        basisOf(Work.Parser, Last.Result->Index, Work.Stored, Last.ParseIDs);
  }

  /// Adds what the rules or the output need, if they need anything.
  llvm::Error complete(Indexer &Scan) {
    if (Last.Basis != Work.Stored.Basis) {
      if (auto Failure = beginScan(Chosen.Database))
        return Failure;
    } else if (!showsRecords(Chosen)) {
      return llvm::Error::success();
    }
    if (auto Failure = Scan.load())
      return Failure;
    if (auto Failure = Scan.complete().moveInto(Last.Result->Links))
      return Failure;
    identify();
    if (Scan.lacksEvidence())
      Last.Basis = 0;
    return llvm::Error::success();
  }

  llvm::Expected<bool> wasEdited() {
    Work.lookAgain();
    Edited.clear();
    for (const auto &[ID, Each] : llvm::enumerate(Work.Stored.Parses)) {
      auto Change = Work.Now->changeSince(Each, Work.Input.Commands[ID]);
      if (!Change)
        return Change.takeError();
      if (!Change->empty())
        Edited.insert(ID);
    }
    return !Edited.empty();
  }

  const Options &Chosen;
  Console &Log;
  Workspace &Work;
  Round Last;
  unsigned Number = 1;     ///< Of the round. Only edits raise it.
  std::set<UnitID> Edited; ///< During the last round.
  std::set<std::vector<Words>> Generated;
};

/// The judgment always goes through its stored form, so that it is the same
/// when it is reused.
llvm::Error takeJudgment(Round &Last, StoredScan &Stored, Console &Log) {
  Analysis &Result = *Last.Result;
  if (Last.Basis == 0 || Last.Basis != Stored.Basis) {
    Stored.Judgment = Log.pass("applying the rules", [&] {
      return encode(judge(Result.Index, *Result.Links));
    });
    Stored.Basis = Last.Basis;
  }
  return decode<Judgment>(Stored.Judgment).moveInto(Result.Judged);
}

llvm::Error store(Round &Last, Workspace &Work, llvm::StringRef Database) {
  Snapshot &Index = Last.Result->Index;
  for (const UnitID ID : Work.Parsed)
    Index.Units[ID].Reused = false;
  std::set<std::string> Marked;
  for (std::string Path : Work.Now->marked()) {
    resolveAliases(Path, Work.Stored.Aliases);
    Marked.insert(std::move(Path));
  }
  Index.Sources = sourcesToKeep(Work.Input, Last.Result->Judged.Findings,
                                std::move(Marked));
  if (auto Failure = storeScan(Database, Index, Work.Stored, Last.ParseIDs))
    return Failure;
  Work.Finished->discard();
  Work.Finished.reset();
  return llvm::Error::success();
}

/// A shard is incomplete in its database, and answers only for itself here.
void keepUnitsOf(const Shard &Part, Snapshot &Index) {
  std::vector<Unit> Own;
  Own.reserve(Part.Units.size());
  for (const UnitID ID : Part.Units)
    Own.push_back(std::move(Index.Units[ID]));
  Index.Units = std::move(Own);
}

} // namespace

llvm::Expected<std::unique_ptr<Analysis>> analyzeBuild(const Options &Chosen,
                                                       Console &Log) {
  std::unique_ptr<Workspace> Work;
  if (auto Failure = openWorkspace(Chosen, Log).moveInto(Work))
    return Failure;
  auto Last = Updater(Chosen, Log, *Work).run();
  if (!Last)
    return Last.takeError();
  if (Work->stores()) {
    if (!Work->isShard())
      if (auto Failure = takeJudgment(*Last, Work->Stored, Log))
        return Failure;
    if (auto Failure = Log.pass(
            "storing", [&] { return store(*Last, *Work, Chosen.Database); }))
      return Failure;
    if (Work->isShard())
      keepUnitsOf(Work->Stored.Part, Last->Result->Index);
  }
  // The process is about to end, and the lock has been let go of.
  llvm::BuryPointer(std::move(Work));
  return std::move(Last->Result);
}

} // namespace odrscan
