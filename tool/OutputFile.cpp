#include "tool/OutputFile.h"
#include "index/Root.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <csignal>

namespace odrscan {
namespace fs = llvm::sys::fs;
namespace {

constexpr llvm::StringLiteral FileHelp =
    "check the folder, its permissions and the free space, or name another "
    "file; an earlier one is unchanged";
constexpr llvm::StringLiteral StreamHelp =
    "what was written is incomplete; name a file with -o";

llvm::Error replace(const std::string &File,
                    llvm::function_ref<llvm::Error(llvm::StringRef)> WriteTo) {
  auto Next = fs::TempFile::create(File + ".%%%%%%.tmp");
  if (!Next)
    return Next.takeError();
  if (auto Failure = WriteTo(Next->TmpName))
    return llvm::joinErrors(std::move(Failure), Next->discard());
  if (const auto Permissions = fs::getPermissions(File))
    std::ignore = fs::setPermissions(Next->FD, *Permissions);
  return Next->keep(File);
}

} // namespace

llvm::Error OutputFile::keepApartFrom(llvm::StringRef Other,
                                      llvm::StringRef Role) const {
  const std::string Here = realPath(".", ".");
  if (Path.empty() || Other.empty() || Other == "/dev/null" ||
      realPath(Here, Path) != realPath(Here, Other))
    return llvm::Error::success();
  return failure("it is " + Role, "name another file");
}

llvm::Error OutputFile::tryOut() const {
  const std::string File = replaced();
  if (File.empty())
    return llvm::Error::success();
  const std::error_code Code =
      fs::access(llvm::sys::path::parent_path(File), fs::AccessMode::Write);
  return Code ? failure(Code.message(), FileHelp) : llvm::Error::success();
}

llvm::Error
OutputFile::write(llvm::function_ref<void(llvm::raw_ostream &)> Writer) const {
  if (Path.empty())
    return llvm::Error::success();
  const auto WriteTo = [&](llvm::StringRef Name) {
    std::error_code Code;
    llvm::raw_fd_ostream Stream(Name, Code);
    if (Code)
      return llvm::errorCodeToError(Code);
    Writer(Stream);
    // A network's file system may report a full disk only on closing.
    if (Name == "-")
      Stream.flush();
    else
      Stream.close();
    Code = Stream.error();
    Stream.clear_error();
    return llvm::errorCodeToError(Code);
  };
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  const std::string File = replaced();
  llvm::Error Failure = File.empty() ? WriteTo(Path) : replace(File, WriteTo);
  if (!Failure)
    return Failure;
  return failure(llvm::toString(std::move(Failure)),
                 File.empty() ? StreamHelp : FileHelp);
}

std::string OutputFile::replaced() const {
  const llvm::StringRef Name = Path;
  if (Name.empty() || Name == "-" || Name.starts_with("/dev/std") ||
      Name.starts_with("/dev/fd/") ||
      (fs::exists(Path) && !fs::is_regular_file(Path)))
    return "";
  return realPath(realPath(".", "."), Path);
}

llvm::Error OutputFile::failure(const llvm::Twine &Why,
                                llvm::StringRef Help) const {
  return llvm::createStringError(
      "cannot write " + (Path == "-" ? "to stdout" : "'" + Path + "'") + ": " +
      Why + "\n  help: " + Help);
}

} // namespace odrscan
