#include "analyzer/engine/Workers.h"
#include "llvm/Support/Errno.h"
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>

namespace odrscan::engine {
namespace {

/// With fewer leaves in store for each job, a parent goes first, so that the
/// other jobs have work while it runs. Its process then waits, and takes
/// memory.
constexpr size_t LeavesInStore = 8;

} // namespace

Workers::Workers(const ScanOptions &Options, TaskFunction Work)
    : Options(Options), Work(Work) {
  // Workers outlive their parents. Adopting them means that none is left behind
  // at the end, and that their time and memory count as this process's.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

Workers::~Workers() {
  Busy.clear();
  Idle.clear();
  while (llvm::sys::RetryAfterSignal(-1, wait, nullptr) > 0)
    ;
}

llvm::Error
Workers::run(std::vector<Task> More,
             llvm::function_ref<llvm::Expected<bool>(TaskID, TaskResult)> Done,
             llvm::function_ref<bool(TaskID)> Drop) {
  add(std::move(More));
  for (;;) {
    while (Busy.size() < Options.Jobs &&
           !(ReadyParents.empty() && ReadyLeaves.empty())) {
      const TaskID Next = takeNext();
      Channel Inherited = releaseParent(Next);
      if (!Drop || !Drop(Next))
        if (llvm::Error Failure = start(Next, std::move(Inherited)))
          return Failure;
    }
    if (Busy.empty())
      return llvm::Error::success();
    auto Finished = Busy.extract(waitForResult());
    const TaskID ID = Finished.key();
    Entry &Ran = Tasks[ID];
    TaskResult Result = Finished.mapped().receiveResult();
    if (Result.Killed && !Ran.Parent && !std::exchange(Ran.Restarted, true)) {
      makeReady(ID);
      continue;
    }
    const bool Alive = !Result.Died;
    llvm::Expected<bool> GoOn = Done(ID, std::move(Result));
    if (!GoOn)
      return GoOn.takeError();
    if (Alive && *GoOn && !Ran.Children.empty()) {
      for (const TaskID Child : Ran.Children)
        makeReady(Child);
      Idle.insert(std::move(Finished));
    }
    while (waitpid(-1, nullptr, WNOHANG) > 0)
      ;
  }
}

void Workers::add(std::vector<Task> More) {
  const TaskID First = Tasks.size();
  for (Task &Next : More) {
    if (Next.Parent)
      Tasks[*Next.Parent].Children.insert(Tasks.size());
    Tasks.push_back({std::move(Next)});
  }
  for (TaskID ID = First; ID < Tasks.size(); ++ID)
    if (const std::optional<TaskID> Parent = Tasks[ID].Parent;
        !Parent || *Parent < First)
      makeReady(ID);
}

void Workers::makeReady(TaskID ID) {
  (Tasks[ID].Children.empty() ? ReadyLeaves : ReadyParents).insert(ID);
}

TaskID Workers::takeNext() {
  const bool ParentFirst = !ReadyParents.empty() &&
                           (ReadyLeaves.size() < LeavesInStore * Options.Jobs ||
                            *ReadyParents.begin() < *ReadyLeaves.begin());
  std::set<TaskID> &From = ParentFirst ? ReadyParents : ReadyLeaves;
  return From.extract(From.begin()).value();
}

/// Returns the parent's worker, if no other child will need it.
Channel Workers::releaseParent(TaskID ID) {
  const std::optional<TaskID> Parent = Tasks[ID].Parent;
  if (!Parent)
    return {};
  Entry &Above = Tasks[*Parent];
  Above.Children.erase(ID);
  if (Above.Lasting || !Above.Children.empty())
    return {};
  return std::move(Idle.extract(*Parent).mapped());
}

llvm::Error Workers::start(TaskID ID, Channel Inherited) {
  const Request Next{ID, Tasks[ID].Details};
  if (Inherited) {
    Inherited.sendRequest(Next, Channel());
    Busy[ID] = std::move(Inherited);
    return llvm::Error::success();
  }
  auto Ends = Channel::makePair();
  if (!Ends)
    return Ends.takeError();
  Busy[ID] = std::move(Ends->first);
  if (const std::optional<TaskID> Parent = Tasks[ID].Parent)
    Idle[*Parent].sendRequest(Next, Ends->second);
  else
    startWorker(Next, std::move(Ends->second), Options, Work);
  return llvm::Error::success();
}

TaskID Workers::waitForResult() const {
  std::vector<pollfd> Polled;
  Polled.reserve(Busy.size());
  for (const auto &[ID, Worker] : Busy)
    Polled.push_back({.fd = Worker.descriptor(), .events = POLLIN});
  llvm::sys::RetryAfterSignal(-1, poll, Polled.data(), Polled.size(), -1);
  for (const auto &[Worker, State] : llvm::zip(Busy, Polled))
    if (State.revents != 0)
      return Worker.first;
  return Busy.begin()->first;
}

} // namespace odrscan::engine
