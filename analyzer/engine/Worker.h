//===--- Worker.h - The life of a forked process ----------------*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_ENGINE_WORKER_H
#define ODRSCAN_ANALYZER_ENGINE_WORKER_H

#include "analyzer/Scan.h"
#include "analyzer/engine/Channel.h"

namespace odrscan::engine {

using TaskFunction = llvm::function_ref<std::string(const Request &)>;

/// Forks a worker that runs \p First, and then whatever the driver asks for. If
/// it crashes or passes a limit, it says so on \p Driver.
void startWorker(const Request &First, Channel Driver,
                 const ScanOptions &Options, TaskFunction Work);

} // namespace odrscan::engine

#endif
