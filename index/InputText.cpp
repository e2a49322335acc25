#include "index/InputText.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace odrscan {
namespace fs = llvm::sys::fs;
namespace {

/// How long a named pipe may be without a writer.
constexpr int PatienceMilliseconds = 2000;

/// Reads to the end, which is likely to come after \p Size bytes.
llvm::Expected<std::string> readAll(int File, uint64_t Size, uint64_t Limit) {
  if (Size > Limit)
    return tooLarge(Limit);
  std::string Text(Size + 1, '\0');
  for (size_t Filled = 0; Filled <= Limit;) {
    if (Filled == Text.size())
      Text.resize(Filled + fs::DefaultReadChunkSize);
    llvm::Expected<size_t> Count =
        fs::readNativeFile(File, {&Text[Filled], Text.size() - Filled});
    if (!Count)
      return Count.takeError();
    if (*Count == 0) {
      Text.resize(Filled);
      return Text;
    }
    Filled += *Count;
  }
  return tooLarge(Limit);
}

llvm::Expected<std::string> readPipe(int File, uint64_t Limit) {
  pollfd Writer{.fd = File, .events = POLLIN};
  poll(&Writer, 1, PatienceMilliseconds);
  fcntl(File, F_SETFL, 0);
  llvm::Expected<std::string> Text = readAll(File, 0, Limit);
  if (Text && Text->empty())
    return llvm::createStringError("it is a pipe that nothing writes to");
  return Text;
}

llvm::Expected<std::string> readBytes(llvm::StringRef Path, uint64_t Limit) {
  if (Path == "/dev/null")
    return "";
  // Opening a pipe would otherwise wait for a writer.
  const int File =
      open(Path.str().c_str(), O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  if (File < 0)
    return llvm::errorCodeToError(llvm::errnoAsErrorCode());
  const llvm::scope_exit Close([File] { close(File); });
  fs::file_status Status;
  if (const std::error_code Failure = fs::status(File, Status))
    return llvm::errorCodeToError(Failure);
  if (Status.type() == fs::file_type::fifo_file)
    return readPipe(File, Limit);
  if (is_regular_file(Status))
    return readAll(File, Status.getSize(), Limit);
  return llvm::createStringError(is_directory(Status) ? "it is a folder"
                                                      : "it is a device");
}

} // namespace

llvm::Error tooLarge(uint64_t Limit) {
  return llvm::createStringError("it is larger than the limit of " +
                                 llvm::Twine(Limit / Megabyte) + " MB");
}

llvm::Expected<std::string> loadText(llvm::StringRef Path, uint64_t Limit) {
  llvm::Expected<std::string> Text = readBytes(Path, Limit);
  if (!Text)
    return Text;
  // PowerShell's '>' writes UTF-16.
  const llvm::ArrayRef<char> Bytes(Text->data(), Text->size());
  if (std::string Converted; llvm::hasUTF16ByteOrderMark(Bytes) &&
                             Bytes.size() % 2 == 0 &&
                             llvm::convertUTF16ToUTF8String(Bytes, Converted))
    return Converted;
  if (constexpr llvm::StringLiteral Mark = "\xEF\xBB\xBF";
      Text->starts_with(Mark))
    Text->erase(0, Mark.size());
  return Text;
}

llvm::Expected<std::string> readText(llvm::StringRef Path, uint64_t Limit) {
  llvm::Expected<std::string> Text = loadText(Path, Limit);
  if (Text)
    return Text;
  return llvm::createStringError(
      "cannot read '" + Path + "': " + llvm::toString(Text.takeError()) +
      "\n  help: see that it is the file that you mean, and that you may read "
      "it");
}

} // namespace odrscan
