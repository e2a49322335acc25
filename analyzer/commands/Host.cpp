#include "analyzer/commands/Host.h"
#include "index/Root.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"

namespace odrscan {
namespace fs = llvm::sys::fs;
namespace {

llvm::SmallString<256> joined(llvm::StringRef Directory, llvm::StringRef Path) {
  if (Path.starts_with("/"))
    return Path;
  return {Directory, Directory.ends_with("/") ? "" : "/", Path};
}

} // namespace

const std::string &PathCache::real(llvm::StringRef Directory,
                                   llvm::StringRef Path) {
  const auto Full = joined(Directory, Path);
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
  const auto Full = joined(Directory, Path);
  const auto [Parent, Name] = llvm::StringRef(Full).rsplit('/');
  if (Name.empty() || Name == "." || Name == "..")
    return realPath("/", Full);
  const auto [Entry, New] = Known.try_emplace(Parent);
  if (New)
    Entry->second = realPath("/", Parent);
  return std::string(joined(Entry->second, Name));
}

} // namespace odrscan
