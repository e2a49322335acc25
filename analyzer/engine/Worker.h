//===--- Worker.h - The life of a forked process ----------------*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_ENGINE_WORKER_H
#define ODRSCAN_ANALYZER_ENGINE_WORKER_H

#include "analyzer/engine/Channel.h"

namespace odrscan::engine {

/// Forks a worker that runs \p Task, and then whatever the driver asks for. If
/// it crashes or passes a limit, it says so on \p Driver.
void startWorker(TaskID Task, Channel Driver, const ScanOptions &Options,
                 llvm::function_ref<std::string(TaskID)> Work);

} // namespace odrscan::engine

#endif
