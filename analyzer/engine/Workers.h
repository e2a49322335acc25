//===--- Workers.h - Run a tree of tasks in forked processes ----*- C++ -*-===//
// A task runs in a copy of the process that ran its parent, and so starts with
// all that the parent left in memory. The last child takes over the parent's
// process. The calling process only hands out tasks and reads their results, so
// whatever happens in a task costs no more than its subtree.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_WORKERS_H
#define ODRSCAN_ANALYZER_ENGINE_WORKERS_H

#include "analyzer/engine/Worker.h"
#include <map>
#include <set>

namespace odrscan::engine {

struct Task {
  std::optional<TaskID> Parent;
  /// All that a process which is older than the task knows of it.
  std::string Details;
  /// Whether its process is kept, for children that a later run may add.
  bool Lasting = false;
};

class Workers {
public:
  /// A task is a call of \p Work, within the limits of \p Options.
  Workers(const ScanOptions &Options, TaskFunction Work);
  Workers(const Workers &) = delete;
  Workers &operator=(const Workers &) = delete;
  ~Workers();

  /// Runs \p More, which are numbered on from those of earlier runs, each after
  /// its parent and low numbers early. \p Done runs in the calling process, and
  /// says whether the task's children are to run. They never run after a death.
  /// A task for which \p Drop holds when its turn comes does not run. A task
  /// with no parent is run once more if its process is killed from outside.
  llvm::Error
  run(std::vector<Task> More,
      llvm::function_ref<llvm::Expected<bool>(TaskID, TaskResult)> Done,
      llvm::function_ref<bool(TaskID)> Drop = nullptr);

private:
  struct Entry : Task {
    /// Those that have not started.
    std::set<TaskID> Children;
    bool Restarted = false;
  };

  void add(std::vector<Task> More);
  void makeReady(TaskID ID);
  TaskID takeNext();
  Channel releaseParent(TaskID ID);
  llvm::Error start(TaskID ID, Channel Inherited);
  TaskID waitForResult() const;

  const ScanOptions &Options;
  TaskFunction Work;
  std::vector<Entry> Tasks;
  std::set<TaskID> ReadyParents;
  std::set<TaskID> ReadyLeaves;
  std::map<TaskID, Channel> Busy;
  /// The workers that may still have children to fork, by the task they ran.
  std::map<TaskID, Channel> Idle;
};

} // namespace odrscan::engine

#endif
