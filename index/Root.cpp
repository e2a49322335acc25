#include "index/Root.h"
#include "llvm/ADT/StringExtras.h"
#include <filesystem>

namespace odrscan {

std::string realPath(llvm::StringRef Directory, llvm::StringRef Path) {
  const auto Joined = std::filesystem::path(Directory.str()) / Path.str();
  std::error_code Failure;
  const auto Resolved = std::filesystem::weakly_canonical(Joined, Failure);
  std::string Result = Failure ? Joined.lexically_normal() : Resolved;
  if (Result.size() > 1 && Result.back() == '/')
    Result.pop_back();
  return Result;
}

std::string Root::relative(llvm::StringRef RealPath) const {
  if (RealPath == Directory)
    return ".";
  llvm::StringRef Rest = RealPath;
  const bool Below = Rest.consume_front(Directory) &&
                     (Directory == "/" || Rest.consume_front("/"));
  return (Below ? Rest : RealPath).str();
}

std::string Root::scrub(llvm::StringRef Text) const {
  if (Directory == "/")
    return Text.str();
  std::string Result;
  for (size_t At = Text.find(Directory); At != llvm::StringRef::npos;
       At = Text.find(Directory)) {
    const llvm::StringRef After = Text.substr(At + Directory.size());
    // "/src" is no part of "/src2".
    const bool NameGoesOn =
        !After.empty() && (llvm::isAlnum(After.front()) ||
                           llvm::StringRef("_-.").contains(After.front()));
    Result += Text.take_front(At);
    Result += NameGoesOn ? Directory : ".";
    Text = After;
  }
  return Result + Text.str();
}

} // namespace odrscan
