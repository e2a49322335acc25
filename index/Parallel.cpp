#include "index/Parallel.h"
#include "llvm/Support/Threading.h"
#include <algorithm>
#include <optional>
#include <thread>
#include <vector>

namespace odrscan {

llvm::Error inParallel(size_t Count,
                       llvm::function_ref<llvm::Error(size_t)> Work) {
  // The work is mostly allocation, which more threads would not speed up.
  constexpr size_t MostThreads = 4;
  const size_t Threads =
      std::min<size_t>({Count, MostThreads,
                        llvm::hardware_concurrency().compute_thread_count()});
  std::vector<std::optional<llvm::Error>> Failures(Threads);
  const auto RunShare = [&](size_t Thread) {
    for (size_t At = Count * Thread / Threads;
         At < Count * (Thread + 1) / Threads && !Failures[Thread]; ++At)
      if (llvm::Error Failure = Work(At))
        Failures[Thread].emplace(std::move(Failure));
  };
  std::vector<std::jthread> Others;
  for (size_t Thread = 1; Thread < Threads; ++Thread)
    Others.emplace_back(RunShare, Thread);
  if (Threads != 0)
    RunShare(0);
  Others.clear();

  llvm::Error First = llvm::Error::success();
  for (std::optional<llvm::Error> &Failure : Failures) {
    if (Failure && First)
      llvm::consumeError(std::move(*Failure));
    else if (Failure)
      First = std::move(*Failure);
  }
  return First;
}

} // namespace odrscan
