#include "analyzer/engine/Worker.h"
#include "clang/Basic/Stack.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/ErrorHandling.h"
#include <array>
#include <csignal>
#include <cstdlib>
#include <malloc.h>
#include <new>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace odrscan::engine {
namespace {

/// What the signal handlers need, made before any of them can run.
struct LastWords {
  const Channel *Driver = nullptr;
  std::string TooSlow;
  std::string TooLarge;
};
LastWords Last;

[[noreturn]] void die(llvm::StringRef Reason) {
  Last.Driver->sendResult(Reason, /*Died=*/true);
  _exit(1);
}

void onSignal(int Signal) {
  if (Signal == SIGALRM)
    die(Last.TooSlow);
  die(Signal == SIGSEGV
          ? "Clang crashed on it, with a segmentation fault or a stack overflow"
          : "Clang crashed on it");
}

void exitIfOrphaned() {
  if (Last.Driver->isHungUp())
    _exit(1);
}

void catchDeaths(const ScanOptions &Options) {
  Last.TooSlow = "its parse passed the time limit of " +
                 std::to_string(Options.TimeLimitSeconds) + " s";
  Last.TooLarge = "its parse passed the memory limit of " +
                  std::to_string(Options.MemoryLimitMegabytes) + " MB";
  static std::array<char, 1 << 16> Stack;
  const stack_t Alternate{.ss_sp = Stack.data(), .ss_size = Stack.size()};
  sigaltstack(&Alternate, nullptr);
  struct sigaction Action{};
  Action.sa_handler = onSignal;
  Action.sa_flags = SA_ONSTACK;
  sigset_t Signals;
  sigemptyset(&Signals);
  for (const int Signal :
       {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGALRM}) {
    sigaction(Signal, &Action, nullptr);
    sigaddset(&Signals, Signal);
  }
  std::signal(SIGIO, [](int) { exitIfOrphaned(); });
  sigaddset(&Signals, SIGIO);
  sigprocmask(SIG_UNBLOCK, &Signals, nullptr);

  std::set_new_handler([] { die(Last.TooLarge); });
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { die(Last.TooLarge); });
  llvm::install_fatal_error_handler([](void *, const char *Reason, bool) {
    die(std::string("Clang gave up on it: ") + Reason);
  });

  clang::noteBottomOfStack();
}

/// The limit is for the parse, and so comes on top of the driver's heap.
void limitMemory(const ScanOptions &Options) {
  const auto Inherited = mallinfo2();
  rlimit Limit{};
  getrlimit(RLIMIT_DATA, &Limit);
  Limit.rlim_cur =
      std::min(Limit.rlim_cur, (rlim_t{Options.MemoryLimitMegabytes} << 20) +
                                   Inherited.arena + Inherited.hblkhd);
  // AddressSanitizer has reserved terabytes already.
  if (!LLVM_ADDRESS_SANITIZER_BUILD)
    setrlimit(RLIMIT_DATA, &Limit);
}

/// Lets the heap grow in large pages, each of which saves hundreds of page
/// faults. The room counts towards the memory limit, and stays unused in a
/// small parse.
void reserveHeap(const ScanOptions &Options) {
  constexpr int Megabyte = 1 << 20;
  const int Room = static_cast<int>(
      std::min(Options.MemoryLimitMegabytes / 8, 256U) * Megabyte);
  mallopt(M_TRIM_THRESHOLD, -1);
  mallopt(M_MMAP_THRESHOLD, 32 * Megabyte);
  mallopt(M_TOP_PAD, Room);
  auto *Start = static_cast<char *>(sbrk(0));
  // Any request that the heap cannot meet makes it grow by the padding.
  void *volatile Probe = std::malloc(Room / 16);
  std::free(Probe);
  mallopt(M_TOP_PAD, Megabyte);
  madvise(Start, static_cast<char *>(sbrk(0)) - Start, MADV_HUGEPAGE);
}

/// Whether this is the child. If there is none, \p Driver is told why.
bool forkFor(const Channel &Driver) {
  const pid_t Child = fork();
  if (Child < 0)
    Driver.sendResult("its parser could not start: " + llvm::sys::StrError(),
                      /*Died=*/true);
  return Child == 0;
}

/// The next task for this process. On the way, it forks for the tasks that are
/// to have their own, in which \p Driver becomes the child's.
std::optional<Request> nextTask(Channel &Driver) {
  for (;;) {
    Channel Child;
    std::optional<Request> Task = Driver.receiveRequest(Child);
    while (waitpid(-1, nullptr, WNOHANG) > 0)
      ;
    if (!Task || !Child)
      return Task;
    if (forkFor(Child)) {
      Driver = std::move(Child);
      return Task;
    }
  }
}

} // namespace

void startWorker(const Request &First, Channel Driver,
                 const ScanOptions &Options, TaskFunction Work) {
  if (!forkFor(Driver))
    return;
  // A copy of another worker's socket would hide the driver's hang-up from it.
  const auto Own = static_cast<unsigned>(Driver.descriptor());
  close_range(STDERR_FILENO + 1, Own - 1, 0);
  close_range(Own + 1, ~0U, 0);
  Last.Driver = &Driver;
  catchDeaths(Options);
  limitMemory(Options);
  reserveHeap(Options);
  for (std::optional Next = First; Next; Next = nextTask(Driver)) {
    Driver.signalHangUp(true);
    // A hang-up that came before raises nothing.
    exitIfOrphaned();
    alarm(Options.TimeLimitSeconds);
    const std::string Result = Work(*Next);
    alarm(0);
    Driver.signalHangUp(false);
    Driver.sendResult(Result, /*Died=*/false);
  }
  // The driver's buffers and its database are not this process's to flush.
  _exit(0);
}

} // namespace odrscan::engine
