#include "tool/Resources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Threading.h"
#include <algorithm>

namespace odrscan {
namespace {

constexpr uint64_t BytesForJob = uint64_t{1} << 30;

/// Empty if it cannot be read. These files have no size until they are read.
std::string textOf(const llvm::Twine &Path) {
  const auto File = llvm::MemoryBuffer::getFileAsStream(Path);
  return File ? (*File)->getBuffer().trim().str() : "";
}

/// 0 for "max", "-1" and all else that sets no limit.
uint64_t numberIn(llvm::StringRef Text) {
  uint64_t Number = 0;
  return llvm::to_integer(Text, Number, 10) ? Number : 0;
}

void obeyGroup(const std::string &Folder, uint64_t &Jobs) {
  const auto ObeyQuota = [&Jobs](llvm::StringRef Quota,
                                 llvm::StringRef Period) {
    if (numberIn(Quota) != 0 && numberIn(Period) != 0)
      Jobs =
          std::min(Jobs, llvm::divideCeil(numberIn(Quota), numberIn(Period)));
  };
  const std::string Both = textOf(Folder + "/cpu.max");
  std::apply(ObeyQuota, llvm::StringRef(Both).split(' '));
  ObeyQuota(textOf(Folder + "/cpu.cfs_quota_us"),
            textOf(Folder + "/cpu.cfs_period_us"));
  for (const char *Name : {"/memory.max", "/memory.limit_in_bytes"})
    if (const uint64_t Bytes = numberIn(textOf(Folder + Name)))
      Jobs = std::min(Jobs, Bytes / BytesForJob);
}

} // namespace

unsigned defaultJobs() {
  uint64_t Jobs = llvm::hardware_concurrency().compute_thread_count();
  const std::string Groups = textOf("/proc/self/cgroup");
  // Each line is "number:controllers:path". Version 2 names no controller.
  for (const llvm::StringRef Line : llvm::split(Groups, '\n')) {
    auto [Controllers, Group] = Line.split(':').second.split(':');
    if (!Controllers.empty() && Controllers != "memory" &&
        !llvm::is_contained(llvm::split(Controllers, ','), "cpu"))
      continue;
    for (; !Group.empty(); Group = llvm::sys::path::parent_path(Group))
      obeyGroup(("/sys/fs/cgroup/" + Controllers + Group).str(), Jobs);
  }
  return std::max<uint64_t>(Jobs, 1);
}

} // namespace odrscan
