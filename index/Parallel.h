//===--- Parallel.h - Threads that end with their work ----------*- C++ -*-===//
// LLVM's parallel algorithms keep their threads for good, and a process must
// have none left when it forks a parser.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_PARALLEL_H
#define ODRSCAN_INDEX_PARALLEL_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/Error.h"
#include <cstddef>

namespace odrscan {

/// Calls \p Work with each number below \p Count, on a few threads. Returns the
/// error of the lowest number that has one.
llvm::Error inParallel(size_t Count,
                       llvm::function_ref<llvm::Error(size_t)> Work);

} // namespace odrscan

#endif
