#include "index/Arena.h"
#include "llvm/Support/ErrorHandling.h"
#include <sys/mman.h>

namespace odrscan {

constexpr size_t HugePage = 2 << 20;

void *UnforkedPages::Allocate(size_t Size, size_t /*Alignment*/) {
  void *Start = mmap(nullptr, Size, PROT_READ | PROT_WRITE,
                     MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (Start == MAP_FAILED)
    llvm::report_bad_alloc_error("no memory is left for the records");
  // Both only save time, so it does not matter if the kernel declines.
  madvise(Start, Size, MADV_DONTFORK);
  if (Size >= HugePage)
    madvise(Start, Size, MADV_HUGEPAGE);
  return Start;
}

void UnforkedPages::Deallocate(const void *Start, size_t Size,
                               size_t /*Alignment*/) {
  munmap(const_cast<void *>(Start), Size);
}

} // namespace odrscan
