#include "analyzer/Scan.h"
#include "analyzer/engine/Lone.h"
#include "analyzer/engine/Workers.h"
#include "index/Codec.h"

namespace odrscan {
namespace {

llvm::Expected<Attempt> attemptOf(TaskResult Result) {
  if (Result.Died)
    return Attempt{.Failure = std::move(Result.Bytes)};
  return decode<Attempt>(Result.Bytes);
}

} // namespace

llvm::Error scanUnits(const Build &Input, llvm::ArrayRef<UnitID> IDs,
                      const ScanOptions &Options,
                      llvm::function_ref<llvm::Error(UnitOutcome)> Done) {
  return runTasks(
      std::vector<std::optional<TaskID>>(IDs.size()), Options,
      [&](TaskID Task) {
        return encode(parseAlone(Input, IDs[Task], nullptr));
      },
      [&](TaskID Task, TaskResult Result) -> llvm::Expected<bool> {
        llvm::Expected<Attempt> Parsed = attemptOf(std::move(Result));
        if (!Parsed)
          return Parsed.takeError();
        if (llvm::Error Failure = Done({.ID = IDs[Task],
                                        .Failure = std::move(Parsed->Failure),
                                        .Records = std::move(Parsed->Records)}))
          return Failure;
        return false;
      });
}

llvm::Error gatherEvidence(
    const Build &Input, llvm::ArrayRef<EvidenceRequest> Requests,
    const ScanOptions &Options,
    llvm::function_ref<llvm::Error(UnitOutcome, std::vector<Evidence>)> Done) {
  return runTasks(
      std::vector<std::optional<TaskID>>(Requests.size()), Options,
      [&](TaskID Task) {
        return encode(parseAlone(Input, Requests[Task].From, &Requests[Task]));
      },
      [&](TaskID Task, TaskResult Result) -> llvm::Expected<bool> {
        llvm::Expected<Attempt> Parsed = attemptOf(std::move(Result));
        if (!Parsed)
          return Parsed.takeError();
        if (llvm::Error Failure = Done({.ID = Requests[Task].From,
                                        .Failure = std::move(Parsed->Failure),
                                        .Records = std::move(Parsed->Records)},
                                       std::move(Parsed->Evidences)))
          return Failure;
        return false;
      });
}

} // namespace odrscan
