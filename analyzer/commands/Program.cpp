#include "analyzer/commands/Program.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include <array>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace odrscan {
namespace {

/// A program's input, output and errors. They are files in memory, so a full or
/// read-only disk cannot change its answer.
using Streams = std::array<int, 3>;

Words environmentInCLocale() {
  Words Variables = {"LC_ALL=C"};
  for (char **Variable = environ; *Variable != nullptr; ++Variable)
    if (!llvm::StringRef(*Variable).starts_with("LC_ALL="))
      Variables.emplace_back(*Variable);
  return Variables;
}

std::vector<char *> pointersTo(Words &Texts) {
  std::vector<char *> Pointers;
  for (std::string &Text : Texts)
    Pointers.push_back(Text.data());
  Pointers.push_back(nullptr);
  return Pointers;
}

[[noreturn]] void become(char *const *Arguments, char *const *Environment,
                         const Streams &Files, unsigned Seconds, pid_t Parent) {
  // On SIGTERM, Ninja stops its jobs and removes what they left half written.
  std::ignore = std::signal(SIGTERM, SIG_DFL);
  std::ignore = std::signal(SIGALRM, SIG_DFL);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  alarm(Seconds);
  for (const auto [Number, File] : llvm::enumerate(Files))
    dup2(File, static_cast<int>(Number));
  if (getppid() == Parent)
    execve(*Arguments, Arguments, Environment);
  _exit(127);
}

/// LLVM's way to start a program cannot tie its life to that of this process.
pid_t start(Words &Arguments, const Streams &Files, unsigned Seconds) {
  Words Variables = environmentInCLocale();
  const std::vector<char *> Argv = pointersTo(Arguments);
  const std::vector<char *> Environment = pointersTo(Variables);
  const pid_t Parent = getpid();
  // After fork, each page of a large build's commands would fault once more.
  // NOLINTBEGIN(*vfork,*Vfork,*unsafe-functions): the child only calls the
  // system.
  const pid_t Child = vfork();
  if (Child == 0)
    become(Argv.data(), Environment.data(), Files, Seconds, Parent);
  // NOLINTEND(*vfork,*Vfork,*unsafe-functions)
  return Child;
}

llvm::Expected<std::string> textOf(int File) {
  const auto Text = llvm::MemoryBuffer::getOpenFile(
      File, "", /*FileSize=*/-1, /*RequiresNullTerminator=*/false);
  if (!Text)
    return llvm::errorCodeToError(Text.getError());
  return (*Text)->getBuffer().str();
}

llvm::Expected<ProgramOutput> runOnce(Words &Arguments, unsigned Seconds) {
  const auto Fail = [&](const llvm::Twine &Why) {
    return llvm::createStringError(
        "'" + llvm::sys::path::filename(Arguments.front()) + "' " + Why);
  };
  Streams Files;
  for (int &File : Files)
    File = memfd_create("odrscan", MFD_CLOEXEC);
  const llvm::scope_exit Close([&Files] { llvm::for_each(Files, close); });
  const pid_t Child =
      llvm::is_contained(Files, -1) ? -1 : start(Arguments, Files, Seconds);
  int Status = 0;
  if (Child < 0 ||
      llvm::sys::RetryAfterSignal(-1, waitpid, Child, &Status, 0) < 0)
    return Fail("could not be run: " + llvm::sys::StrError());
  if (WIFSIGNALED(Status) && WTERMSIG(Status) == SIGALRM)
    return Fail("gave no answer within " + llvm::Twine(Seconds) + " s");
  if (WIFSIGNALED(Status))
    return Fail("was ended by signal " + llvm::Twine(WTERMSIG(Status)));

  ProgramOutput Result{.Succeeded = WEXITSTATUS(Status) == 0};
  if (llvm::Error E = textOf(Files[STDOUT_FILENO]).moveInto(Result.Out))
    return E;
  if (llvm::Error E = textOf(Files[STDERR_FILENO]).moveInto(Result.Err))
    return E;
  return Result;
}

} // namespace

std::string findProgram(llvm::StringRef Directory, llvm::StringRef Name) {
  if (Name.contains('/')) {
    const std::string Path =
        std::filesystem::path(Directory.str()) / Name.str();
    return llvm::sys::fs::can_execute(Path) ? Path : "";
  }
  if (Name.empty())
    return "";
  const auto Found = llvm::sys::findProgramByName(Name);
  return Found ? *Found : "";
}

llvm::Expected<ProgramOutput> runProgram(Words Arguments, unsigned Seconds) {
  llvm::Expected<ProgramOutput> First = runOnce(Arguments, Seconds);
  if (Seconds == 0 || (First && First->Succeeded))
    return First;
  llvm::consumeError(First.takeError());
  return runOnce(Arguments, Seconds);
}

llvm::Expected<std::string> askNinja(llvm::ArrayRef<std::string> Options,
                                     unsigned Seconds) {
  Words Arguments = {findProgram(".", "ninja")};
  if (Arguments.front().empty())
    return llvm::createStringError("ninja is not on the PATH");
  llvm::append_range(Arguments, Options);
  llvm::Expected<ProgramOutput> Answer =
      runProgram(std::move(Arguments), Seconds);
  if (!Answer)
    return Answer.takeError();
  if (Answer->Succeeded)
    return std::move(Answer->Out);
  const llvm::StringRef Why = Answer->Err.empty() ? Answer->Out : Answer->Err;
  return llvm::createStringError("'ninja' failed: " + Why.trim());
}

} // namespace odrscan
