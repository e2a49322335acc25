#include "tool/Indexer.h"
#include "report/format/Printable.h"
#include "report/rules/Rules.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {

Indexer::Indexer(Build &Input, const ScanOptions &Options, Console &Log,
                 Snapshot &Index)
    : Input(Input), Options(Options), Log(Log), Index(Index), Builder(Index) {
  for (const ParseCommand &Command : Input.Commands)
    Index.Units.push_back(Command.Record);
  Index.Contents.resize(Index.Units.size());
  Index.Links = std::move(Input.Links);
}

llvm::Error Indexer::parse() {
  std::vector<UnitID> IDs;
  for (const auto &[ID, Command] : llvm::enumerate(Input.Commands)) {
    for (const std::string &Word : Command.Dropped)
      Log.detail(Command.Record.Source + ": dropped '" + Word + "'");
    if (Command.Record.State == UnitState::Parsed)
      IDs.push_back(ID);
  }

  size_t Done = 0;
  if (auto Failure = Log.pass("parsing", [&] {
        return scanUnits(Input, IDs, Options, [&](UnitOutcome Outcome) {
          Log.progress(++Done, IDs.size());
          return acceptFirst(std::move(Outcome));
        });
      }))
    return Failure;
  Log.detail(llvm::Twine(Shared.size()) + " of " + counted(IDs.size(), "unit") +
             " shared headers");
  return Log.pass("indexing definitions", [&] {
    Builder.finish();
    return llvm::Error::success();
  });
}

llvm::Expected<std::unique_ptr<LinkModel>> Indexer::complete() {
  for (;;) {
    if (!Links)
      Links = Log.pass("replaying links",
                       [&] { return std::make_unique<LinkModel>(Index); });
    const std::vector<EvidenceRequest> Requests =
        Log.pass("choosing evidence", [&] { return newRequests(); });
    if (Requests.empty())
      return std::move(Links);
    if (auto Failure =
            Log.pass("gathering evidence", [&] { return gather(Requests); }))
      return Failure;
    if (auto Failure = parseDoubtedAlone())
      return Failure;
  }
}

std::vector<EvidenceRequest> Indexer::newRequests() {
  std::vector<EvidenceRequest> Requests;
  for (const EvidenceRequest &Wanted : missingEvidence(Index, *Links)) {
    // A unit's evidence is all of one parse, so earlier keys are asked anew.
    std::set<Hash> &Keys = Asked[Wanted.From];
    const size_t Before = Keys.size();
    Keys.insert(Wanted.Keys.begin(), Wanted.Keys.end());
    if (Keys.size() != Before)
      Requests.push_back({Wanted.From, {Keys.begin(), Keys.end()}});
  }
  return Requests;
}

llvm::Error Indexer::gather(llvm::ArrayRef<EvidenceRequest> Requests) {
  std::vector<Evidence> Gathered;
  size_t Done = 0;
  const auto Accept = [&](UnitOutcome Outcome,
                          std::vector<Evidence> Found) -> llvm::Error {
    Log.progress(++Done, Requests.size());
    llvm::move(Found, std::back_inserter(Gathered));
    if (Outcome.Failure.empty())
      return acceptLone(std::move(Outcome));
    // A plain lone parse tells whether the unit or only its evidence fails.
    Log.detail(sourceOf(Outcome.ID) + ": no evidence: " + Outcome.Failure);
    Doubted.insert(Outcome.ID);
    return llvm::Error::success();
  };
  if (auto Failure = gatherEvidence(Input, Requests, Options, Accept))
    return Failure;
  Builder.addEvidence(std::move(Gathered));
  return llvm::Error::success();
}

llvm::Error Indexer::parseDoubtedAlone() {
  ScanOptions Alone = Options;
  Alone.Share = Sharing::None;
  for (;;) {
    if (!Links) {
      Builder.finish();
      Doubted.merge(Builder.takeSuspects());
    }
    std::vector<UnitID> IDs;
    for (const UnitID ID : std::exchange(Doubted, {}))
      if (Shared.contains(ID))
        IDs.push_back(ID);
    if (IDs.empty())
      return llvm::Error::success();

    Log.detail("parsing " + counted(IDs.size(), "more unit") + " alone");
    size_t Done = 0;
    if (auto Failure = Log.pass("parsing alone", [&] {
          return scanUnits(Input, IDs, Alone, [&](UnitOutcome Outcome) {
            Log.progress(++Done, IDs.size());
            return acceptLone(std::move(Outcome));
          });
        }))
      return Failure;
  }
}

llvm::Error Indexer::acceptFirst(UnitOutcome Outcome) {
  for (const std::string &Why : Outcome.Retries)
    Log.detail(sourceOf(Outcome.ID) + ": retried: " + Why);
  if (!Outcome.Failure.empty()) {
    Builder.fail(Outcome.ID, std::move(Outcome.Failure));
    return llvm::Error::success();
  }
  if (Outcome.SharedHeaders != 0)
    Shared.insert(Outcome.ID);
  return Builder.add(Outcome.ID, std::move(Outcome.Records));
}

llvm::Error Indexer::acceptLone(UnitOutcome Outcome) {
  const bool WasShared = Shared.erase(Outcome.ID) != 0;
  bool Differs = true;
  if (!Outcome.Failure.empty())
    Builder.fail(Outcome.ID, std::move(Outcome.Failure));
  else if (auto Failure =
               Builder.replace(Outcome.ID, std::move(Outcome.Records))
                   .moveInto(Differs))
    return Failure;
  if (Differs) {
    Links.reset();
    Log.detail(sourceOf(Outcome.ID) + ": a lone parse differs from the " +
               (WasShared ? "shared" : "first") + " one and replaces it");
  }
  return llvm::Error::success();
}

const std::string &Indexer::sourceOf(UnitID ID) const {
  return Input.Commands[ID].Record.Source;
}

} // namespace odrscan
