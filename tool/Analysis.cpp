#include "tool/Analysis.h"
#include "analyzer/reuse/Reuse.h"
#include "analyzer/reuse/Selection.h"
#include "index/Database.h"

namespace odrscan {
namespace {

/// A scan of some programs is incomplete as a scan of others. Returns whether
/// that fails any unit.
bool requireUnitsOf(llvm::ArrayRef<std::string> Programs, Snapshot &Index) {
  const auto Wanted = filesOfPrograms(Index.Links, Programs);
  bool Any = false;
  for (Unit &Each : Index.Units)
    if (Each.Reason == LeftOut && (!Wanted || Wanted->contains(Each.Output))) {
      Each.State = UnitState::Failed;
      Each.Reason = "the last scan had --program, and left it out";
      Any = true;
    }
  return Any;
}

} // namespace

bool showsRecords(const Options &Chosen) {
  return Chosen.Run == Subcommand::Explain || Chosen.Run == Subcommand::Dump ||
         Chosen.Layout == Format::Html || !Chosen.LinkMap.empty();
}

llvm::Expected<std::unique_ptr<Analysis>> analyzeDatabase(const Options &Chosen,
                                                          Console &Log) {
  auto Result = std::make_unique<Analysis>();
  Snapshot &Index = Result->Index;
  StoredScan Stored;
  if (auto Failure = Log.pass("opening the database", [&] {
        return loadFinishedScan(Chosen.Database, Index, Stored);
      }))
    return Failure;
  const bool Dumps = Chosen.Run == Subcommand::Dump;
  const bool Changed =
      !Dumps && requireUnitsOf(Chosen.Selected.Programs, Index);
  // Another release may have other rules.
  auto Parser = parserKey(Chosen.Scan);
  if (!Parser)
    return Parser.takeError();
  const bool Holds =
      !Changed && Stored.Parser == *Parser && !Stored.Judgment.empty();
  if (Holds)
    if (auto Failure =
            decode<Judgment>(Stored.Judgment).moveInto(Result->Judged))
      return Failure;
  if (Holds && !showsRecords(Chosen))
    return Result;

  if (auto Failure = Log.pass("indexing definitions", [&] {
        return loadResults(Chosen.Database, Index, Stored);
      }))
    return Failure;
  if (Dumps)
    return Result;
  Result->Links = Log.pass("replaying links",
                           [&] { return std::make_unique<LinkModel>(Index); });
  if (!Holds)
    Result->Judged = Log.pass("applying the rules",
                              [&] { return judge(Index, *Result->Links); });
  return Result;
}

} // namespace odrscan
