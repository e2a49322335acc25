#include "analyzer/reuse/Shards.h"
#include "index/Database.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>
#include <numeric>

namespace odrscan {
namespace {

/// What a unit costs besides its source, in bytes of source.
constexpr uint64_t BaseCost = 8'000;
/// A shard takes several runs of units, which evens out the parts of a build
/// that are dear for their size. Each run parses its headers anew, so it has at
/// least this many units.
constexpr size_t UnitsInRun = 50;
constexpr size_t MostRuns = 8;

bool isParsable(const ParseCommand &Command) {
  return Command.Record.State != UnitState::Skipped;
}

void fail(ParseCommand &Command, std::string Reason) {
  Command.Record.State = UnitState::Failed;
  Command.Record.Reason = std::move(Reason);
}

/// Units of one dialect and folder share the most headers, and come together.
std::vector<UnitID> inOrderOfSharing(const Build &Input) {
  std::map<Words, size_t> Positions;
  std::vector<std::vector<UnitID>> Groups;
  for (const auto &[ID, Command] : llvm::enumerate(Input.Commands)) {
    if (!isParsable(Command))
      continue;
    const auto [Known, IsNew] =
        Positions.try_emplace(Command.Dialect, Groups.size());
    (IsNew ? Groups.emplace_back() : Groups[Known->second]).push_back(ID);
  }
  std::vector<UnitID> Order;
  for (const std::vector<UnitID> &Group : Groups)
    llvm::append_range(Order, Group);
  return Order;
}

uint64_t costOf(const ParseCommand &Command) {
  uint64_t Bytes = 0;
  return BaseCost +
         (llvm::sys::fs::file_size(Command.Source, Bytes) ? 0 : Bytes);
}

class Joiner {
public:
  Joiner(Build &Input, Hash Parser, StoredScan &Into, Disk &Now)
      : Input(Input), Parser(Parser), Into(Into), Now(Now) {
    Into.Parses.assign(Input.Commands.size(), {});
  }

  llvm::Error add(const std::string &Path) {
    Snapshot Index;
    StoredScan Scan;
    if (auto Failure = loadFinishedScan(Path, Index, Scan))
      return Failure;
    Into.Records.absorb(std::move(Scan.Records));
    if (auto Failure = take(Index.Units, Scan))
      return llvm::createStringError(
          "cannot merge '" + Path + "': " + llvm::toString(std::move(Failure)) +
          "\n  help: make every shard with one odrscan, revision, "
          "configuration and toolchain, and merge them in such a checkout");
    return llvm::Error::success();
  }

  std::set<UnitID> finish() {
    std::vector<std::string> Missing;
    for (uint32_t Number = 1; Number <= Count; ++Number)
      if (!Numbers.contains(Number))
        Missing.push_back(llvm::formatv("{0}/{1}", Number, Count));
    const std::string Reason =
        Missing.empty()
            ? "no shard took it, since they saw sources of other sizes"
            : (Missing.size() == 1 ? "a shard is missing: "
                                   : "shards are missing: ") +
                  llvm::join(Missing, ", ");
    for (const auto &[ID, Command] : llvm::enumerate(Input.Commands))
      if (isParsable(Command) && !Taken.contains(ID))
        fail(Command, Reason);
    return std::move(Fresh);
  }

private:
  llvm::Error take(llvm::ArrayRef<Unit> Units, StoredScan &Scan) {
    if (Scan.Part.Count == 0)
      return llvm::createStringError("it was not made with --shard");
    if (Scan.Parser != Parser)
      return llvm::createStringError("another build of odrscan made it");
    if (Count != 0 && Count != Scan.Part.Count)
      return llvm::createStringError(
          llvm::formatv("it is one of {0} shards, and the one before it of {1}",
                        Scan.Part.Count, Count));
    if (Units.size() != Input.Commands.size())
      return llvm::createStringError(
          llvm::formatv("its build has {0} units, and this one has {1}",
                        Units.size(), Input.Commands.size()));
    Count = Scan.Part.Count;
    Numbers.insert(Scan.Part.Number);
    for (const UnitID ID : Scan.Part.Units)
      if (auto Failure = takeUnit(ID, Units[ID], std::move(Scan.Parses[ID])))
        return Failure;
    return llvm::Error::success();
  }

  llvm::Error takeUnit(UnitID ID, const Unit &Theirs, StoredParse Parsed) {
    ParseCommand &Command = Input.Commands[ID];
    const StoredParse Own = blankParse(Input, ID, Parser);
    if (Parsed.Source != Own.Source)
      return llvm::createStringError("its build has " + Theirs.Source +
                                     " where this one has " +
                                     Command.Record.Source);
    if (!Taken.insert(ID).second)
      return llvm::Error::success();
    if (Parsed.Command == 0) {
      fail(Command, Theirs.Reason);
      Command.Record.Missing = Theirs.Missing;
      return llvm::Error::success();
    }
    if (Parsed.Command != Own.Command)
      return llvm::createStringError(
          "it parsed " + Theirs.Source +
          " with other flags, or for another compiler or processor");
    auto Change = Now.changeSince(Parsed, Command);
    if (!Change)
      return Change.takeError();
    resolveAliases(*Change, Into.Aliases);
    if (!Change->empty())
      return llvm::createStringError(
          "it is of another revision or toolchain: " + *Change);
    if (!Theirs.Reused)
      Fresh.insert(ID);
    Into.Parses[ID] = std::move(Parsed);
    return llvm::Error::success();
  }

  Build &Input;
  Hash Parser;
  StoredScan &Into;
  Disk &Now;
  uint32_t Count = 0;
  std::set<uint32_t> Numbers;
  std::set<UnitID> Taken;
  std::set<UnitID> Fresh;
};

} // namespace

void keepShard(Build &Input, Shard &Part) {
  const std::vector<UnitID> Order = inOrderOfSharing(Input);
  std::vector<uint64_t> Costs;
  Costs.reserve(Order.size());
  for (const UnitID ID : Order)
    Costs.push_back(costOf(Input.Commands[ID]));
  const uint64_t Total =
      std::accumulate(Costs.begin(), Costs.end(), uint64_t{0});
  const uint64_t Runs =
      Part.Count *
      std::clamp<size_t>(Order.size() / Part.Count / UnitsInRun, 1, MostRuns);
  uint64_t Before = 0;
  for (const auto &[ID, Cost] : llvm::zip(Order, Costs)) {
    const uint64_t Run = (Before + Cost / 2) * Runs / Total;
    Before += Cost;
    // The runs are dealt out forth and back.
    const uint64_t Turn = Run % (2 * uint64_t{Part.Count});
    const uint64_t Owner =
        Turn < Part.Count ? Turn + 1 : 2 * uint64_t{Part.Count} - Turn;
    if (Owner == Part.Number)
      Part.Units.push_back(ID);
    else
      fail(Input.Commands[ID],
           llvm::formatv("it belongs to shard {0}/{1}, which is not merged",
                         Owner, Part.Count));
  }
  llvm::sort(Part.Units);
}

llvm::Expected<std::set<UnitID>> joinShards(llvm::ArrayRef<std::string> Paths,
                                            Build &Input, Hash Parser,
                                            StoredScan &Into, Disk &Now) {
  Joiner All(Input, Parser, Into, Now);
  for (const std::string &Path : Paths)
    if (auto Failure = All.add(Path))
      return Failure;
  return All.finish();
}

} // namespace odrscan
