#include "analyzer/engine/Workers.h"
#include "analyzer/engine/Worker.h"
#include "llvm/Support/Errno.h"
#include <map>
#include <poll.h>
#include <set>
#include <sys/prctl.h>
#include <sys/wait.h>

namespace odrscan::engine {
namespace {

class Scheduler {
public:
  Scheduler(llvm::ArrayRef<std::optional<TaskID>> Parents,
            const ScanOptions &Options,
            llvm::function_ref<std::string(TaskID)> Work)
      : Parents(Parents), Options(Options), Work(Work),
        Children(Parents.size()) {
    for (TaskID Task = 0; Task < Parents.size(); ++Task)
      if (const std::optional<TaskID> Parent = Parents[Task])
        Children[*Parent].push_back(Task);
      else
        Ready.insert(Task);
  }

  llvm::Error
  run(llvm::function_ref<llvm::Expected<bool>(TaskID, TaskResult)> Done,
      llvm::function_ref<bool()> GiveUp) {
    while (!Ready.empty() || !Busy.empty()) {
      while (!Ready.empty() && Busy.size() < Options.Jobs)
        if (llvm::Error Failure = start(Ready.extract(Ready.begin()).value()))
          return Failure;
      auto Finished = Busy.extract(waitForResult());
      const TaskID Task = Finished.key();
      TaskResult Result = Finished.mapped().receiveResult();
      if (Result.Killed && !Parents[Task] && Restarted.insert(Task).second) {
        Ready.insert(Task);
        continue;
      }
      const bool Alive = !Result.Died;
      llvm::Expected<bool> GoOn = Done(Task, std::move(Result));
      if (!GoOn)
        return GoOn.takeError();
      if (Alive && *GoOn && !Children[Task].empty()) {
        Ready.insert(Children[Task].begin(), Children[Task].end());
        Idle.insert(std::move(Finished));
      }
      if (GiveUp && GiveUp()) {
        Ready.clear();
        Idle.clear();
      }
      while (waitpid(-1, nullptr, WNOHANG) > 0)
        ;
    }
    return llvm::Error::success();
  }

private:
  llvm::Error start(TaskID Task) {
    const std::optional<TaskID> Parent = Parents[Task];
    if (Parent && Children[*Parent].back() == Task) {
      Busy[Task] = std::move(Idle.extract(*Parent).mapped());
      Busy[Task].sendTask(Task, Channel());
      return llvm::Error::success();
    }
    auto Ends = Channel::makePair();
    if (!Ends)
      return Ends.takeError();
    Busy[Task] = std::move(Ends->first);
    if (Parent)
      Idle[*Parent].sendTask(Task, Ends->second);
    else
      startWorker(Task, std::move(Ends->second), Options, Work);
    return llvm::Error::success();
  }

  TaskID waitForResult() {
    std::vector<pollfd> Polled;
    Polled.reserve(Busy.size());
    for (const auto &[Task, Worker] : Busy)
      Polled.push_back({.fd = Worker.descriptor(), .events = POLLIN});
    llvm::sys::RetryAfterSignal(-1, poll, Polled.data(), Polled.size(), -1);
    for (const auto &[Entry, State] : llvm::zip(Busy, Polled))
      if (State.revents != 0)
        return Entry.first;
    return Busy.begin()->first;
  }

  llvm::ArrayRef<std::optional<TaskID>> Parents;
  const ScanOptions &Options;
  llvm::function_ref<std::string(TaskID)> Work;
  std::vector<std::vector<TaskID>> Children;
  std::set<TaskID> Ready;
  std::set<TaskID> Restarted;
  std::map<TaskID, Channel> Busy;
  /// The workers that still have children to fork, by the task they ran.
  std::map<TaskID, Channel> Idle;
};

} // namespace

llvm::Error
runTasks(llvm::ArrayRef<std::optional<TaskID>> Parents,
         const ScanOptions &Options,
         llvm::function_ref<std::string(TaskID)> Work,
         llvm::function_ref<llvm::Expected<bool>(TaskID, TaskResult)> Done,
         llvm::function_ref<bool()> GiveUp) {
  // Workers outlive their parents. Adopting them means that none is left behind
  // on return, and that their time and memory count as this process's.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  llvm::Error Result = Scheduler(Parents, Options, Work).run(Done, GiveUp);
  while (llvm::sys::RetryAfterSignal(-1, wait, nullptr) > 0)
    ;
  return Result;
}

} // namespace odrscan::engine
