#include "analyzer/reuse/HeaderFinder.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace fs = llvm::sys::fs;

SearchPath::SearchPath(const ParseCommand &Command) {
  for (llvm::ArrayRef<std::string> Rest = Command.Preprocessor;
       !Rest.empty();) {
    llvm::StringRef Option = Rest.consume_front();
    const llvm::StringRef Value =
        Option.consume_front("--embed-dir=") ? Option : Rest.consume_front();
    if (llvm::is_contained({"-D", "-U", "-include", "-imacros"}, Option))
      continue;
    Folders.push_back(Value);
    Key = combine(Key, hashText(Value));
  }
}

Hash HeaderFinder::find(const HeaderLookup &Wanted, const SearchPath &Along) {
  const auto [Answer, IsNew] = Answers.try_emplace(
      combine(Wanted.Searched ? Along.Key : 1, hashText(Wanted.Folder),
              hashText(Wanted.Name)));
  Hash &Found = Answer->second;
  if (!IsNew)
    return Found;
  if (!Wanted.Folder.empty())
    Found = identify(Top.absolute(Wanted.Folder), Wanted.Name);
  if (Wanted.Searched)
    for (const llvm::StringRef Folder : Along.Folders)
      Found = combine(Found, identify(Folder, Wanted.Name));
  return Found;
}

Hash HeaderFinder::identify(llvm::StringRef Folder, llvm::StringRef Name) {
  llvm::SmallString<256> Path = Folder;
  for (const llvm::StringRef Part : llvm::split(Name, '/')) {
    if (!llvm::is_contained({"", ".", ".."}, Part) &&
        !listing(Path).contains(Part))
      return 0;
    llvm::sys::path::append(Path, Part);
  }
  fs::file_status File;
  return fs::status(Path, File) || is_directory(File) ? 0
                                                      : hashText(stored(Path));
}

const llvm::StringSet<> &HeaderFinder::listing(llvm::StringRef Folder) {
  const auto [Known, IsNew] = Listings.try_emplace(Folder);
  std::error_code Failure;
  if (IsNew)
    for (fs::directory_iterator Entry(Folder, Failure), End;
         !Failure && Entry != End; Entry.increment(Failure))
      Known->second.insert(llvm::sys::path::filename(Entry->path()));
  return Known->second;
}

} // namespace odrscan
