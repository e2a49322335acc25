#include "analyzer/Scan.h"
#include "analyzer/engine/Lone.h"
#include "analyzer/engine/Outliner.h"
#include "analyzer/engine/Plan.h"
#include "analyzer/engine/SharedParse.h"
#include "analyzer/engine/Twins.h"
#include "analyzer/engine/Workers.h"
#include "index/Codec.h"
#include "llvm/Support/MathExtras.h"
#include <map>

namespace odrscan {

using namespace engine;

namespace {

/// After so many conflicts, a unit's headers keep their order. After one more,
/// it is parsed alone.
constexpr size_t MaxFreeTries = 2;
/// A subtree is given up after so many conflicts, if they outnumber its
/// results.
constexpr size_t MaxConflicts = 6;
/// So many units are outlined and planned at a time. Every worker is a copy of
/// the process that holds the outlines.
constexpr size_t BatchUnits = 1500;
/// A node's process is kept for retries if one in so many units is below it.
constexpr size_t LastingShare = 8;

llvm::Expected<Attempt> attemptOf(TaskResult Result) {
  if (Result.Died)
    return Attempt{.Failure = std::move(Result.Bytes)};
  return decode<Attempt>(Result.Bytes);
}

UnitOutcome outcomeOf(UnitID ID, Attempt Last) {
  return {.ID = ID,
          .Failure = std::move(Last.Failure),
          .Missing = std::move(Last.Missing),
          .Records = std::move(Last.Records),
          .Inputs = std::move(Last.Inputs),
          .Evidences = std::move(Last.Evidences)};
}

/// Runs plan after plan, each for the units that the last could not share.
class Scanner {
public:
  Scanner(const Build &Input, const ScanOptions &Options,
          llvm::function_ref<llvm::Error(UnitOutcome)> Done)
      : Input(Input), Options(Options), Done(Done) {}

  llvm::Error run(llvm::ArrayRef<UnitID> IDs) {
    Outlines All;
    // With a core for each unit, sharing could only add waiting.
    if (Options.Share == Sharing::All ||
        (Options.Share == Sharing::Profitable && IDs.size() > Options.Jobs))
      if (llvm::Error Failure = outlineUnits(Input, IDs, Options).moveInto(All))
        return Failure;
    for (const UnitID ID : IDs)
      Waiting[ID].Unit.ID = ID;
    SharedParse Shared(Input, All, Options.Disabled);
    const auto Work = [&](const Request &Next) {
      const auto Text = llvm::cantFail(decode<Portion>(Next.Details));
      return encode(Text.Kind == Portion::Whole
                        ? parseAlone(Input, Text.Unit, nullptr)
                        : Shared.run(Text));
    };
    Workers Pool(Options, Work);
    Plan.clear();
    LastingUnits = IDs.size() / LastingShare;
    for (GivenUp = 0; !Waiting.empty();) {
      if (llvm::Error Failure = runPlan(All, Pool))
        return Failure;
      if (Dropped && ++GivenUp == MaxFreeTries)
        for (auto &[ID, State] : Waiting)
          State.Unit.InOrder = true;
    }
    return llvm::Error::success();
  }

private:
  struct Progress {
    Candidate Unit;
    std::vector<std::string> Retries;
  };

  struct Tally {
    size_t Conflicts = 0;
    size_t Results = 0;
  };

  llvm::Error runPlan(const Outlines &All, Workers &Pool) {
    std::vector<Candidate> Units;
    Units.reserve(Waiting.size());
    for (const auto &[ID, State] : Waiting)
      Units.push_back(State.Unit);
    const size_t First = Plan.size();
    extendPlan(Plan, Input, All, Units, Known, Options.Share);
    std::vector<Task> Tasks;
    for (const PlanNode &Node : llvm::drop_begin(Plan, First))
      Tasks.push_back({Node.Parent, encode(Node.Text), lasts(Node)});
    Tallies.clear();
    Dropped = false;
    return Pool.run(
        std::move(Tasks),
        [this](TaskID ID, TaskResult Result) {
          return take(ID, std::move(Result));
        },
        [this](TaskID ID) { return isHopeless(ID); });
  }

  bool lasts(const PlanNode &Node) const {
    return Node.Text.Kind == Portion::Shared &&
           Node.Units.size() > LastingUnits;
  }

  /// Whether the node \p ID had better be planned again, with what the
  /// conflicts below one of its ancestors, or in the whole plan, have taught.
  bool isHopeless(TaskID ID) {
    if (Options.Share != Sharing::Profitable || GivenUp == MaxFreeTries)
      return false;
    const bool Failing = llvm::any_of(talliesAbove(ID), [](const Tally *Sum) {
      return Sum->Conflicts >= MaxConflicts && Sum->Conflicts > Sum->Results;
    });
    Dropped |= Failing;
    return Failing;
  }

  llvm::SmallVector<Tally *> talliesAbove(TaskID ID) {
    llvm::SmallVector<Tally *> Above{&Tallies[std::nullopt]};
    for (const TaskID Node : chainTo(Plan[ID].Parent, Plan))
      Above.push_back(&Tallies[Node]);
    return Above;
  }

  llvm::Expected<bool> take(TaskID Task, TaskResult Result) {
    const PlanNode &Node = Plan[Task];
    llvm::Expected<Attempt> Tried = attemptOf(std::move(Result));
    if (!Tried)
      return Tried.takeError();
    if (!Tried->Failure.empty() && Node.Text.Kind != Portion::Whole) {
      for (Tally *Sum : talliesAbove(Task))
        ++Sum->Conflicts;
      for (const auto [Before, After] : Tried->Advice.Order)
        if (Before != 0)
          Known[After].insert(Before);
      for (const UnitID ID : Node.Units)
        retry(Waiting[ID], *Tried);
      return false;
    }
    if (lasts(Node))
      for (const UnitID ID : Node.Units)
        Waiting[ID].Unit.Base = Task;
    if (Node.Text.Kind == Portion::Shared)
      return true;
    for (Tally *Sum : talliesAbove(Task))
      ++Sum->Results;
    const UnitID ID = Node.Units.front();
    UnitOutcome Outcome = outcomeOf(ID, std::move(*Tried));
    Outcome.SharedHeaders = Node.SharedHeaders;
    Outcome.Retries = std::move(Waiting.extract(ID).mapped().Retries);
    if (llvm::Error Failure = Done(std::move(Outcome)))
      return Failure;
    return false;
  }

  static void retry(Progress &State, const Attempt &Failed) {
    State.Retries.push_back(Failed.Failure);
    Candidate &Unit = State.Unit;
    const bool IsNew = Unit.Learned.add(Failed.Advice);
    Unit.Alone = !IsNew || State.Retries.size() > MaxFreeTries;
    Unit.InOrder |= State.Retries.size() == MaxFreeTries;
  }

  const Build &Input;
  const ScanOptions &Options;
  llvm::function_ref<llvm::Error(UnitOutcome)> Done;
  std::map<UnitID, Progress> Waiting;
  Lessons Known;
  /// Of this batch.
  std::vector<PlanNode> Plan;
  size_t LastingUnits = 0;
  size_t GivenUp = 0;
  /// Of the plan that is running.
  std::map<std::optional<TaskID>, Tally> Tallies;
  bool Dropped = false;
};

} // namespace

llvm::Error scanUnits(const Build &Input, llvm::ArrayRef<UnitID> IDs,
                      const ScanOptions &Options,
                      llvm::function_ref<llvm::Error(UnitOutcome)> Done) {
  Twins Alike;
  const std::vector<UnitID> Distinct = Options.Share == Sharing::Profitable
                                           ? Alike.setAside(Input, IDs)
                                           : IDs.vec();
  IDs = Distinct;
  const auto DoneWithTwins = [&](UnitOutcome Outcome) {
    return Alike.deliver(std::move(Outcome), Done);
  };
  Scanner Scan(Input, Options, DoneWithTwins);
  for (size_t Left = llvm::divideCeil(IDs.size(), BatchUnits); Left > 0;
       --Left) {
    const size_t Count = IDs.size() / Left;
    if (llvm::Error Failure = Scan.run(IDs.take_front(Count)))
      return Failure;
    IDs = IDs.drop_front(Count);
  }
  return llvm::Error::success();
}

llvm::Error gatherEvidence(const Build &Input,
                           llvm::ArrayRef<EvidenceRequest> Requests,
                           const ScanOptions &Options,
                           llvm::function_ref<llvm::Error(UnitOutcome)> Done) {
  const auto Work = [&](const Request &Next) {
    const EvidenceRequest &Wanted = Requests[Next.ID];
    return encode(parseAlone(Input, Wanted.From, &Wanted));
  };
  return Workers(Options, Work)
      .run(std::vector<Task>(Requests.size()),
           [&](TaskID Task, TaskResult Result) -> llvm::Expected<bool> {
             llvm::Expected<Attempt> Parsed = attemptOf(std::move(Result));
             if (!Parsed)
               return Parsed.takeError();
             if (llvm::Error Failure =
                     Done(outcomeOf(Requests[Task].From, std::move(*Parsed))))
               return Failure;
             return false;
           });
}

} // namespace odrscan
