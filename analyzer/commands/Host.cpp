#include "analyzer/commands/Host.h"
#include "index/Root.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include <unistd.h>

namespace odrscan {
namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
namespace {

std::string joined(llvm::StringRef Directory, llvm::StringRef Path) {
  if (Path.starts_with("/"))
    return Path.str();
  return (Directory + (Directory.ends_with("/") ? "" : "/") + Path).str();
}

std::vector<llvm::StringRef> environmentInCLocale() {
  std::vector<llvm::StringRef> Variables = {"LC_ALL=C"};
  for (char **Variable = environ; *Variable != nullptr; ++Variable)
    if (!llvm::StringRef(*Variable).starts_with("LC_ALL="))
      Variables.emplace_back(*Variable);
  return Variables;
}

} // namespace

const std::string &PathCache::real(llvm::StringRef Directory,
                                   llvm::StringRef Path) {
  const std::string Full = joined(Directory, Path);
  const auto [Entry, New] = Known.try_emplace(Full);
  std::string &Real = Entry->second;
  if (New) {
    Real = named("/", Full);
    if (fs::is_symlink_file(Real))
      Real = realPath("/", Real);
  }
  return Real;
}

std::string PathCache::named(llvm::StringRef Directory, llvm::StringRef Path) {
  const std::string Full = joined(Directory, Path);
  const auto [Parent, Name] = llvm::StringRef(Full).rsplit('/');
  if (Name.empty() || Name == "." || Name == "..")
    return realPath("/", Full);
  const auto [Entry, New] = Known.try_emplace(Parent);
  if (New)
    Entry->second = realPath("/", Parent);
  return joined(Entry->second, Name);
}

llvm::Expected<std::string> readText(llvm::StringRef Path) {
  const auto File = llvm::MemoryBuffer::getFile(Path);
  if (!File)
    return llvm::createStringError("cannot read '" + Path +
                                   "': " + File.getError().message());
  llvm::StringRef Text = (*File)->getBuffer();
  Text.consume_front("\xEF\xBB\xBF");
  return Text.str();
}

std::string findProgram(llvm::StringRef Directory, llvm::StringRef Name) {
  if (Name.contains('/')) {
    const std::string Path = joined(Directory, Name);
    return fs::can_execute(Path) ? Path : "";
  }
  if (Name.empty())
    return "";
  const auto Found = llvm::sys::findProgramByName(Name);
  return Found ? *Found : "";
}

llvm::Expected<ProgramOutput> runProgram(llvm::ArrayRef<std::string> Arguments,
                                         unsigned Seconds) {
  const auto Fail = [&](const llvm::Twine &Why) {
    return llvm::createStringError("'" + path::filename(Arguments.front()) +
                                   "' failed: " + Why);
  };
  llvm::SmallString<64> OutPath;
  llvm::SmallString<64> ErrPath;
  std::error_code Failure = fs::createTemporaryFile("odrscan", "out", OutPath);
  if (!Failure)
    Failure = fs::createTemporaryFile("odrscan", "err", ErrPath);
  const llvm::FileRemover RemoveOut(OutPath);
  const llvm::FileRemover RemoveErr(ErrPath);
  if (Failure)
    return Fail("cannot make a temporary file: " + Failure.message());

  const std::vector<llvm::StringRef> Argv(Arguments.begin(), Arguments.end());
  const std::vector<llvm::StringRef> Environment = environmentInCLocale();
  std::string Problem;
  const int Status = llvm::sys::ExecuteAndWait(
      Argv.front(), Argv, Environment, {"", OutPath.str(), ErrPath.str()},
      Seconds, /*MemoryLimit=*/0, &Problem);

  ProgramOutput Result;
  if (llvm::Error E = readText(OutPath).moveInto(Result.Out))
    return E;
  if (llvm::Error E = readText(ErrPath).moveInto(Result.Err))
    return E;
  if (Status != 0)
    return Fail(
        Problem.empty()
            ? llvm::StringRef(Result.Err.empty() ? Result.Out : Result.Err)
                  .trim()
            : Problem);
  return Result;
}

} // namespace odrscan
