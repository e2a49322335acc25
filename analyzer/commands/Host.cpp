#include "analyzer/commands/Host.h"
#include "index/Root.h"
#include "llvm/Support/FileSystem.h"

namespace odrscan {
namespace fs = llvm::sys::fs;
namespace {

std::string joined(llvm::StringRef Directory, llvm::StringRef Path) {
  if (Path.starts_with("/"))
    return Path.str();
  return (Directory + (Directory.ends_with("/") ? "" : "/") + Path).str();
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

} // namespace odrscan
