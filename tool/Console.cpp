#include "tool/Console.h"
#include "report/format/Printable.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/raw_ostream.h"
#include <cmath>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace odrscan {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

/// "40 s", "3 min 5 s"
std::string roughly(Seconds Time) {
  const auto Whole = static_cast<unsigned>(std::ceil(Time.count()));
  if (Whole < 60)
    return llvm::formatv("{0} s", Whole);
  return llvm::formatv("{0} min {1} s", Whole / 60, Whole % 60);
}

/// LLVM would otherwise exit with 1, which stands for a finding.
void forgetLostMessages() { llvm::errs().clear_error(); }

void printMessage(llvm::StringRef Kind, llvm::StringRef Message) {
  // Only an indented line continues a message. Any other break is the user's.
  llvm::errs() << "odrscan: " << Kind << ": ";
  llvm::ListSeparator Break("\n  ");
  for (const llvm::StringRef Line : llvm::split(Message, "\n  "))
    llvm::errs() << Break << printable(Line);
  llvm::errs() << '\n';
  forgetLostMessages();
}

/// A file that took the place of a closed stream would get what is meant for
/// that. Writes to this stand-in still fail, so no report is lost in silence.
void occupyClosedStreams() {
  for (const int Stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO})
    if (fcntl(Stream, F_GETFD) < 0)
      open("/dev/null", O_RDONLY);
}

pid_t FirstProcess = 0;

void sayInterrupted(int Signal) {
  // The parsers are forked from this process, and get the signal too.
  constexpr std::string_view Text =
      "\nodrscan: interrupted\n  help: run the scan again; it goes on from the "
      "units that were finished\n";
  if (getpid() == FirstProcess)
    std::ignore = write(STDERR_FILENO, Text.data(), Text.size());
  std::ignore = std::signal(Signal, SIG_DFL);
  std::ignore = std::raise(Signal);
}

} // namespace

void explainInterrupts() {
  FirstProcess = getpid();
  for (const int Signal : {SIGINT, SIGTERM})
    if (std::signal(Signal, sayInterrupted) == SIG_IGN)
      std::ignore = std::signal(Signal, SIG_IGN);
}

void printError(llvm::Error Failure) {
  printMessage("error", llvm::toString(std::move(Failure)));
}

void printWarning(const llvm::Twine &Message) {
  printMessage("warning", Message.str());
}

Console::Console(bool Verbose, bool EagerProgress)
    : Verbose(Verbose), Terminal(llvm::errs().is_displayed() &&
                                 llvm::sys::Process::GetEnv("TERM") != "dumb") {
  occupyClosedStreams();
  // A caller that ignores this would hide how each child process ended.
  std::ignore = std::signal(SIGCHLD, SIG_DFL);
  if (EagerProgress)
    return;
  FirstDelay = Terminal ? 1s : 10s;
  Interval = Terminal ? 100ms : 15000ms;
}

Console::~Console() { forgetLostMessages(); }

void Console::detail(const llvm::Twine &Text) {
  if (Verbose)
    note(Text);
}

void Console::note(const llvm::Twine &Text) {
  eraseProgress();
  llvm::errs() << "odrscan: " + printable(Text.str()) + "\n";
}

void Console::progress(size_t Done, size_t Total) {
  const Clock::time_point Now = Clock::now();
  if (Done == 1)
    FirstDone = Now;
  if (Now < NextProgress || Done == Total)
    return;
  NextProgress = Now + Interval;
  std::string Line =
      llvm::formatv("odrscan: {0}: {1} of {2} units", Pass, Done, Total);
  // The time to the first unit is mostly spent for all of them.
  if (Done > 1)
    Line += ", about " +
            roughly(Seconds(Now - FirstDone) / (Done - 1) * (Total - Done)) +
            " left";
  eraseProgress();
  llvm::errs() << Line + (Terminal ? "" : "\n");
  ProgressOnScreen = Terminal;
}

void Console::beginPass(llvm::StringRef Name) {
  Pass = Name;
  Started = Clock::now();
  NextProgress = Started + FirstDelay;
}

void Console::endPass() {
  eraseProgress();
  detail(llvm::formatv("{0} took {1:f3} s", Pass,
                       Seconds(Clock::now() - Started).count()));
}

void Console::eraseProgress() {
  if (std::exchange(ProgressOnScreen, false))
    llvm::errs() << "\r\x1b[K";
}

} // namespace odrscan
