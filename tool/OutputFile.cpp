#include "tool/OutputFile.h"
#include "index/Root.h"

namespace odrscan {

llvm::Error OutputFile::keepApartFrom(llvm::StringRef Other,
                                      llvm::StringRef Role) const {
  const std::string Here = realPath(".", ".");
  if (Path.empty() || Other.empty() || Other == "/dev/null" ||
      realPath(Here, Path) != realPath(Here, Other))
    return llvm::Error::success();
  return failure("it is " + Role + "\n  help: name another file");
}

llvm::Error OutputFile::open() {
  std::error_code Code;
  if (!Path.empty())
    Stream = std::make_unique<llvm::raw_fd_ostream>(Path, Code);
  return Code ? failure(Code.message()) : llvm::Error::success();
}

llvm::Error
OutputFile::write(llvm::function_ref<void(llvm::raw_ostream &)> Writer) {
  if (!Stream)
    return llvm::Error::success();
  Writer(*Stream);
  Stream->flush();
  const std::error_code Code = Stream->error();
  Stream->clear_error();
  return Code ? failure(Code.message()) : llvm::Error::success();
}

llvm::Error OutputFile::failure(const llvm::Twine &Why) const {
  return llvm::createStringError(
      "cannot write " + (Path == "-" ? "to stdout" : "'" + Path + "'") + ": " +
      Why);
}

} // namespace odrscan
