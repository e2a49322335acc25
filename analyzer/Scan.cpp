#include "analyzer/Scan.h"
#include "analyzer/engine/Lone.h"
#include "analyzer/engine/Outliner.h"
#include "analyzer/engine/SharedParse.h"
#include "index/Codec.h"
#include <map>

namespace odrscan {

using namespace engine;

namespace {

/// After so many conflicts, a unit is parsed alone.
constexpr size_t MaxSharedTries = 3;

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
  Scanner(const Build &Input, const Outlines &All, const ScanOptions &Options,
          llvm::function_ref<llvm::Error(UnitOutcome)> Done)
      : Input(Input), All(All), Options(Options), Done(Done) {}

  llvm::Error run(llvm::ArrayRef<UnitID> IDs) {
    for (const UnitID ID : IDs)
      Waiting[ID].Unit.ID = ID;
    while (!Waiting.empty())
      if (llvm::Error Failure = runPlan())
        return Failure;
    return llvm::Error::success();
  }

private:
  struct Progress {
    Candidate Unit;
    std::vector<std::string> Retries;
  };

  llvm::Error runPlan() {
    std::vector<Candidate> Units;
    Units.reserve(Waiting.size());
    for (const auto &[ID, State] : Waiting)
      Units.push_back(State.Unit);
    const std::vector<PlanNode> Plan =
        makePlan(Input, All, Units, Options.Share);
    std::vector<std::optional<TaskID>> Parents;
    Parents.reserve(Plan.size());
    for (const PlanNode &Node : Plan)
      Parents.push_back(Node.Parent);
    SharedParse Shared(Input, All, Options.Disabled);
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
        });
  }

  llvm::Expected<bool> take(const PlanNode &Node, TaskResult Result) {
    llvm::Expected<Attempt> Tried = attemptOf(std::move(Result));
    if (!Tried)
      return Tried.takeError();
    if (!Tried->Failure.empty() && !Node.isAlone()) {
      for (const UnitID ID : Node.Units)
        retry(Waiting[ID], *Tried);
      return false;
    }
    if (!Node.Leaf)
      return true;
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
    Remedy &Learned = State.Unit.Learned;
    bool IsNew = Failed.Advice.DeferInstances &&
                 !std::exchange(Learned.DeferInstances, true);
    for (const Precedence &Pair : Failed.Advice.Order)
      if (!llvm::is_contained(Learned.Order, Pair)) {
        Learned.Order.push_back(Pair);
        IsNew = true;
      }
    State.Unit.Alone = !IsNew || State.Retries.size() >= MaxSharedTries;
  }

  const Build &Input;
  const Outlines &All;
  const ScanOptions &Options;
  llvm::function_ref<llvm::Error(UnitOutcome)> Done;
  std::map<UnitID, Progress> Waiting;
};

} // namespace

llvm::Error scanUnits(const Build &Input, llvm::ArrayRef<UnitID> IDs,
                      const ScanOptions &Options,
                      llvm::function_ref<llvm::Error(UnitOutcome)> Done) {
  Outlines All;
  // With a core for each unit, sharing could only add waiting.
  if (Options.Share == Sharing::All ||
      (Options.Share == Sharing::Profitable && IDs.size() > Options.Jobs))
    if (llvm::Error Failure = outlineUnits(Input, IDs, Options).moveInto(All))
      return Failure;
  return Scanner(Input, All, Options, Done).run(IDs);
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
