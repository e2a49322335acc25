#include "tool/Analysis.h"
#include "analyzer/reuse/Reuse.h"
#include "analyzer/reuse/Selection.h"
#include "index/Database.h"
#include "index/Parallel.h"
#include "tool/Basis.h"
#include <malloc.h>

namespace odrscan {
namespace {

/// A scan of some programs is incomplete as a scan of others.
void requireUnitsOf(llvm::ArrayRef<std::string> Programs, Snapshot &Index) {
  const auto Wanted = filesOfPrograms(Index.Links, Programs);
  for (Unit &Each : Index.Units)
    if (Each.Reason == LeftOut && (!Wanted || Wanted->contains(Each.Output))) {
      Each.State = UnitState::Failed;
      Each.Reason = "the last scan had --program, and left it out";
    }
}

/// Adds the results of the parses and, but for a dump, the links.
llvm::Error loadRecords(const Options &Chosen, StoredScan &Stored,
                        Analysis &Into, Console &Log) {
  if (auto Failure = Log.pass("indexing definitions", [&] {
        return loadResults(Chosen.Database, Into.Index, Stored);
      }))
    return Failure;
  return Log.pass("replaying links and reading evidence", [&] {
    return inParallel(2, [&](size_t Task) -> llvm::Error {
      if (Task == 1)
        return loadEvidence(Chosen.Database, Into.Index, Stored);
      if (Chosen.Run != Subcommand::Dump)
        Into.Links = std::make_unique<LinkModel>(Into.Index);
      return llvm::Error::success();
    });
  });
}

} // namespace

bool showsRecords(const Options &Chosen) {
  return Chosen.Run == Subcommand::Explain || Chosen.Run == Subcommand::Dump ||
         Chosen.Layout == Format::Html || !Chosen.LinkMap.empty();
}

llvm::Expected<std::unique_ptr<Analysis>> analyzeDatabase(const Options &Chosen,
                                                          Console &Log) {
  // Each time a thread's heap grows, the others' page faults wait. Large steps
  // save a tenth of the time, and pages that are never touched cost nothing.
  mallopt(M_TOP_PAD, 32 << 20);
  auto Result = std::make_unique<Analysis>();
  Snapshot &Index = Result->Index;
  StoredScan Stored;
  if (auto Failure = Log.pass("opening the database", [&] {
        return loadFinishedScan(Chosen.Database, Index, Stored);
      }))
    return Failure;
  const bool Dumps = Chosen.Run == Subcommand::Dump;
  if (!Dumps)
    requireUnitsOf(Chosen.Selected.Programs, Index);
  auto Parser = parserKey(Chosen.Scan);
  if (!Parser)
    return Parser.takeError();
  const bool Holds =
      Stored.Basis == basisOf(*Parser, Index, Stored, Stored.Packed.Parses);
  if (Holds)
    if (auto Failure =
            decode<Judgment>(Stored.Judgment).moveInto(Result->Judged))
      return Failure;
  if (Holds && !showsRecords(Chosen))
    return Result;

  if (auto Failure = loadRecords(Chosen, Stored, *Result, Log))
    return Failure;
  if (!Holds && !Dumps)
    Result->Judged = Log.pass("applying the rules",
                              [&] { return judge(Index, *Result->Links); });
  return Result;
}

} // namespace odrscan
