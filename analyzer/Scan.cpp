#include "analyzer/Scan.h"
#include "analyzer/engine/Lone.h"
#include "analyzer/engine/Outliner.h"
#include "analyzer/engine/SharedParse.h"
#include "index/Codec.h"
#include "llvm/Support/MathExtras.h"
#include <map>

namespace odrscan {

using namespace engine;

namespace {

/// After so many conflicts, a unit's headers keep their order. After one more,
/// it is parsed alone.
constexpr size_t MaxFreeTries = 2;
/// A plan is given up after so many conflicts, if they outnumber its results.
constexpr size_t MaxConflicts = 6;
/// So many units are outlined and planned at a time. Every worker is a copy of
/// the process that holds the outlines.
constexpr size_t BatchUnits = 1500;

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
    for (GivenUp = 0; !Waiting.empty();) {
      if (llvm::Error Failure = runPlan(All))
        return Failure;
      if (isFailing() && ++GivenUp == MaxFreeTries)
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

  llvm::Error runPlan(const Outlines &All) {
    std::vector<Candidate> Units;
    Units.reserve(Waiting.size());
    for (const auto &[ID, State] : Waiting)
      Units.push_back(State.Unit);
    const std::vector<PlanNode> Plan =
        makePlan(Input, All, Units, Known, Options.Share);
    std::vector<std::optional<TaskID>> Parents;
    Parents.reserve(Plan.size());
    for (const PlanNode &Node : Plan)
      Parents.push_back(Node.Parent);
    SharedParse Shared(Input, All, Options.Disabled);
    Conflicts = Results = 0;
    return runTasks(
        Parents, Options,
        [&](TaskID Task) {
          const PlanNode &Node = Plan[Task];
          return encode(Node.isAlone()
                            ? parseAlone(Input, Node.Units.front(), nullptr)
                            : Shared.run(Node));
        },
        [&](TaskID Task, TaskResult Result) {
          return take(Plan[Task], std::move(Result));
        },
        [this] { return isFailing(); });
  }

  /// Whether the units that are left had better be planned again, with what the
  /// others' conflicts have taught.
  bool isFailing() const {
    return Options.Share == Sharing::Profitable && GivenUp < MaxFreeTries &&
           Conflicts >= MaxConflicts && Conflicts > Results;
  }

  llvm::Expected<bool> take(const PlanNode &Node, TaskResult Result) {
    llvm::Expected<Attempt> Tried = attemptOf(std::move(Result));
    if (!Tried)
      return Tried.takeError();
    if (!Tried->Failure.empty() && !Node.isAlone()) {
      ++Conflicts;
      learn(Tried->Advice);
      for (const UnitID ID : Node.Units)
        retry(Waiting[ID], *Tried);
      return false;
    }
    if (!Node.Leaf)
      return true;
    ++Results;
    const UnitID ID = Node.Units.front();
    UnitOutcome Outcome = outcomeOf(ID, std::move(*Tried));
    Outcome.SharedHeaders = Node.SharedHeaders;
    Outcome.Retries = std::move(Waiting.extract(ID).mapped().Retries);
    if (llvm::Error Failure = Done(std::move(Outcome)))
      return Failure;
    return false;
  }

  void learn(const Remedy &Advice) {
    for (const auto [Before, After] : Advice.Order)
      if (Before != 0 && !llvm::is_contained(Known[After], Before)) {
        Known[After].push_back(Before);
        Known[Before].push_back(After);
      }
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
  size_t GivenUp = 0; ///< Plans of this batch.
  /// Of the plan that is running.
  size_t Conflicts = 0;
  size_t Results = 0;
};

} // namespace

llvm::Error scanUnits(const Build &Input, llvm::ArrayRef<UnitID> IDs,
                      const ScanOptions &Options,
                      llvm::function_ref<llvm::Error(UnitOutcome)> Done) {
  Scanner Scan(Input, Options, Done);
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
  return runTasks(
      std::vector<std::optional<TaskID>>(Requests.size()), Options,
      [&](TaskID Task) {
        return encode(parseAlone(Input, Requests[Task].From, &Requests[Task]));
      },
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
