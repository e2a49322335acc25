//===--- Workers.h - Run a tree of tasks in forked processes ----*- C++ -*-===//
// A task runs in a copy of the process that ran its parent, and so starts with
// all that the parent left in memory. The last child takes over the parent's
// process. The calling process only hands out tasks and reads their results, so
// whatever happens in a task costs no more than its subtree.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_WORKERS_H
#define ODRSCAN_ANALYZER_ENGINE_WORKERS_H

#include "analyzer/Scan.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <optional>
#include <string>

namespace odrscan::engine {

using TaskID = uint32_t;

struct TaskResult {
  /// What the task returned or, if its process died, why.
  std::string Bytes;
  bool Died = false;
  /// It died with no word of why, so perhaps for no fault of the task.
  bool Killed = false;
};

/// Runs task I by calling \p Work(I) in a child process, within the limits of
/// \p Options. \p Parents[I] is less than I. Of the tasks that can start, the
/// lowest goes first. \p Done runs in the calling process, and says whether the
/// task's children are to run. They never run after a death. No more tasks
/// start once \p GiveUp holds. A task with no parent is run once more if its
/// process is killed from outside.
llvm::Error
runTasks(llvm::ArrayRef<std::optional<TaskID>> Parents,
         const ScanOptions &Options,
         llvm::function_ref<std::string(TaskID)> Work,
         llvm::function_ref<llvm::Expected<bool>(TaskID, TaskResult)> Done,
         llvm::function_ref<bool()> GiveUp = nullptr);

} // namespace odrscan::engine

#endif
