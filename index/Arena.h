//===--- Arena.h - Memory that parsers do not inherit -----------*- C++ -*-===//
// A fork copies the page tables of all that a process holds, and a scan forks
// for every unit. Were the records among that, each unit would cost more than
// the one before it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_ARENA_H
#define ODRSCAN_INDEX_ARENA_H

#include "llvm/Support/Allocator.h"
#include <cstddef>

namespace odrscan {

/// Its memory is not mapped in a child process.
class UnforkedPages : public llvm::AllocatorBase<UnforkedPages> {
public:
  // NOLINTBEGIN(readability-identifier-naming): LLVM prescribes these.
  static void *Allocate(size_t Size, size_t Alignment);
  static void Deallocate(const void *Start, size_t Size, size_t Alignment);
  // NOLINTEND(readability-identifier-naming)
};

/// Its first slabs are smaller than a huge page, as a merge has one per shard.
using Arena = llvm::BumpPtrAllocatorImpl<UnforkedPages, size_t{256} << 10>;

} // namespace odrscan

#endif
