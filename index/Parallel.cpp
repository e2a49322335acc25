#include "index/Parallel.h"
#include "llvm/Support/Threading.h"
#include <algorithm>
#include <future>
#include <vector>

namespace odrscan {

llvm::Error inParallel(size_t Count,
                       llvm::function_ref<llvm::Error(size_t)> Work) {
  // The work is mostly allocation, which more threads would not speed up.
  constexpr size_t MostThreads = 4;
  const size_t Threads =
      std::min<size_t>({std::max<size_t>(Count, 1), MostThreads,
                        llvm::hardware_concurrency().compute_thread_count()});
  const auto RunShare = [&](size_t Thread) -> llvm::Error {
    for (size_t At = Count * Thread / Threads;
         At < Count * (Thread + 1) / Threads; ++At)
      if (llvm::Error Failure = Work(At))
        return Failure;
    return llvm::Error::success();
  };
  // A share for which no thread can be started runs when it is waited for.
  std::vector<std::future<llvm::Error>> Others;
  for (size_t Thread = 1; Thread < Threads; ++Thread)
    Others.push_back(std::async(RunShare, Thread));
  llvm::Error First = RunShare(0);
  for (std::future<llvm::Error> &Other : Others)
    if (First)
      llvm::consumeError(Other.get());
    else
      First = Other.get();
  return First;
}

} // namespace odrscan
