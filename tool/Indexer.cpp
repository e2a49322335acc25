#include "tool/Indexer.h"
#include "report/format/Printable.h"
#include "report/rules/Rules.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {

Indexer::Indexer(const Build &Input, const ScanOptions &Options, Console &Log,
                 Snapshot &Index, StoredScan &Stored, Journal *Finished)
    : Input(Input), Options(Options), Log(Log), Index(Index), Stored(Stored),
      Finished(Finished), Builder(Index, Stored) {}

llvm::Expected<std::map<UnitID, std::string>>
Indexer::reuse(EarlierScan &Earlier, Disk &Now) {
  std::map<UnitID, std::string> Changes;
  for (const auto &[ID, Command] : llvm::enumerate(Input.Commands)) {
    StoredParse &Parsed =
        Stored.Parses.emplace_back(blankParse(Input, ID, Stored.Parser));
    if (Command.Record.State != UnitState::Parsed) {
      Parsed.Command = 0;
      continue;
    }
    auto Offer = Earlier.offer(Parsed, Command, Now);
    if (!Offer)
      return Offer.takeError();
    if (!Offer->Change.empty()) {
      resolveAliases(Changes[ID] = Offer->Change, Stored.Aliases);
      Waiting[ID] = Offer->Parsed ? Offer->Parsed->Asked : std::vector<Hash>();
      continue;
    }
    Parsed = *Offer->Parsed;
    Index.Units[ID].Reused = true;
  }
  return Changes;
}

void Indexer::leave(UnitID ID, UnitState State, std::string Reason) {
  Waiting.erase(ID);
  Stored.Parses[ID].Command = 0;
  Index.Units[ID].State = State;
  Index.Units[ID].Reason = std::move(Reason);
}

llvm::Error Indexer::parse() {
  if (auto Failure = parseWitnesses())
    return Failure;
  const auto IDs = llvm::to_vector(llvm::make_first_range(Waiting));
  size_t Done = 0;
  size_t Shared = 0;
  if (auto Failure = Log.pass("parsing", [&] {
        return scanUnits(Input, IDs, Options, [&](UnitOutcome Outcome) {
          Log.progress(++Done, IDs.size());
          Shared += Outcome.SharedHeaders != 0 ? 1 : 0;
          return accept(std::move(Outcome));
        });
      }))
    return Failure;
  Waiting.clear();
  Log.detail(llvm::Twine(Shared) + " of " + counted(IDs.size(), "unit") +
             " shared headers");
  return llvm::Error::success();
}

llvm::Error Indexer::load() {
  Loaded = true;
  return Log.pass("indexing definitions", [&] { return Builder.loadAll(); });
}

/// A unit that gave evidence last time will most likely be asked for the same,
/// so one parse may do for both.
llvm::Error Indexer::parseWitnesses() {
  std::vector<EvidenceRequest> Requests;
  for (const auto &[ID, Keys] : Waiting)
    if (!Keys.empty())
      Requests.push_back({ID, Keys});
  size_t Done = 0;
  const auto Accept = [&](UnitOutcome Outcome) -> llvm::Error {
    Log.progress(++Done, Requests.size());
    const UnitID ID = Outcome.ID;
    if (!Outcome.Failure.empty())
      return llvm::Error::success();
    if (auto Failure = accept(std::move(Outcome), Waiting[ID]))
      return Failure;
    Waiting.erase(ID);
    return llvm::Error::success();
  };
  if (Requests.empty())
    return llvm::Error::success();
  return Log.pass("parsing with evidence", [&] {
    return gatherEvidence(Input, Requests, Options, Accept);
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
      break;
    if (auto Failure =
            Log.pass("gathering evidence", [&] { return gather(Requests); }))
      return Failure;
    if (auto Failure = parseDoubtedAlone())
      return Failure;
  }
  for (const auto &[ID, Parsed] : llvm::enumerate(Stored.Parses))
    if (!Asked.contains(ID)) {
      Parsed.Asked.clear();
      Parsed.Evidence = 0;
    }
  return std::move(Links);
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
  std::set<UnitID> Witnesses;
  std::vector<EvidenceRequest> Open;
  for (const EvidenceRequest &Each : Requests) {
    Witnesses.insert(Each.From);
    if (Stored.Parses[Each.From].Asked == Each.Keys)
      continue;
    Log.detail(sourceOf(Each.From) + ": parsing for evidence");
    Open.push_back(Each);
  }
  size_t Done = 0;
  const auto Accept = [&](UnitOutcome Outcome) -> llvm::Error {
    Log.progress(++Done, Open.size());
    const UnitID ID = Outcome.ID;
    if (Outcome.Failure.empty())
      return accept(std::move(Outcome), {Asked[ID].begin(), Asked[ID].end()});
    // A plain lone parse tells whether the unit or only its evidence fails.
    resolveAliases(Outcome.Failure, Stored.Aliases);
    Log.detail(sourceOf(ID) + ": no evidence: " + Outcome.Failure);
    Stored.Parses[ID].Asked.clear();
    Stored.Parses[ID].Evidence = 0;
    LacksEvidence = true;
    Doubted.insert(ID);
    return llvm::Error::success();
  };
  if (auto Failure = gatherEvidence(Input, Open, Options, Accept))
    return Failure;
  return Builder.loadEvidence(Witnesses);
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
      if (!Confirmed.contains(ID))
        IDs.push_back(ID);
    if (IDs.empty())
      return llvm::Error::success();

    Log.detail("parsing " + counted(IDs.size(), "more unit") + " alone");
    size_t Done = 0;
    if (auto Failure = Log.pass("parsing alone", [&] {
          return scanUnits(Input, IDs, Alone, [&](UnitOutcome Outcome) {
            Log.progress(++Done, IDs.size());
            return accept(std::move(Outcome));
          });
        }))
      return Failure;
    // Their stored evidence has gone with their stored parses.
    for (const UnitID ID : IDs)
      Asked.erase(ID);
    if (auto Failure = Builder.loadEvidence({IDs.begin(), IDs.end()}))
      return Failure;
  }
}

llvm::Error Indexer::accept(UnitOutcome Outcome, std::vector<Hash> Keys) {
  const UnitID ID = Outcome.ID;
  HasParsed = true;
  for (std::string &Why : Outcome.Retries) {
    resolveAliases(Why, Stored.Aliases);
    Log.detail(sourceOf(ID) + ": retried: " + Why);
  }
  StoredParse &Parsed = Stored.Parses[ID];
  const StoredParse Old = std::exchange(Parsed, {.Source = Parsed.Source});
  if (Outcome.SharedHeaders == 0)
    Confirmed.insert(ID);
  if (Outcome.Failure.empty()) {
    Parsed.Command = Old.Command;
    Parsed.Asked = std::move(Keys);
    keepOutcome(Outcome, Parsed, Stored.Records);
    if (Finished)
      if (auto Failure = Finished->add(Parsed, Stored.Records))
        return Failure;
    if (Parsed.Content == Old.Content && Parsed.Readings == Old.Readings)
      return llvm::Error::success();
  }

  if (Old.Content != 0)
    Log.detail(sourceOf(ID) + ": a lone parse differs from the " +
               (Old.Shared ? "shared" : "first") + " one and replaces it");
  Links.reset();
  Index.Units[ID].Reused = false;
  if (Outcome.Failure.empty())
    return Loaded ? Builder.reload(ID) : llvm::Error::success();
  resolveAliases(Index.Units[ID].Missing = Outcome.Missing, Stored.Aliases);
  Builder.fail(ID, std::move(Outcome.Failure));
  return llvm::Error::success();
}

const std::string &Indexer::sourceOf(UnitID ID) const {
  return Input.Commands[ID].Record.Source;
}

} // namespace odrscan
