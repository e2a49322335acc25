#include "analyzer/reuse/HeaderFinder.h"
#include "llvm/ADT/StringExtras.h"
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

Hash HeaderFinder::beside(const HeaderLookup &Wanted) {
  if (Wanted.Folder.empty())
    return 0;
  return identify(folder(Top.absolute(Wanted.Folder)), partsOf(Wanted.Name));
}

Hash HeaderFinder::along(llvm::StringRef Name, const SearchPath &Along) {
  auto &[Starts, Answers] = Searches[Along.Key];
  if (Starts.empty())
    for (const llvm::StringRef Path : Along.Folders)
      Starts.emplace_back(&folder(Path), hashText(Top.relative(Path)));
  const auto [Answer, IsNew] = Answers.try_emplace(hashText(Name));
  if (!IsNew)
    return Answer->second;
  const llvm::SmallVector<Part> Parts = partsOf(Name);
  for (const auto &[Start, Key] : Starts)
    if (const Hash File = identify(*Start, Parts))
      Answer->second = combine(Answer->second, Key, File);
  return Answer->second;
}

llvm::SmallVector<HeaderFinder::Part>
HeaderFinder::partsOf(llvm::StringRef Name) {
  llvm::SmallVector<Part> Parts;
  for (const llvm::StringRef Each : llvm::split(Name, '/'))
    Parts.emplace_back(Each, llvm::StringMapImpl::hash(Each));
  return Parts;
}

Hash HeaderFinder::identify(Folder &Start, llvm::ArrayRef<Part> Name) {
  const auto PathOf = [&](size_t Parts) {
    llvm::SmallString<256> Path = Start.getKey();
    for (const Part &Each : Name.take_front(Parts))
      llvm::sys::path::append(Path, Each.first);
    return Path;
  };
  Entry *At = &Start.getValue();
  for (const auto &[Depth, Next] : llvm::enumerate(Name)) {
    if (!At->Listing)
      At->Listing = list(PathOf(Depth));
    const auto Found = At->Listing->find(Next.first, Next.second);
    if (Found == At->Listing->end())
      return 0;
    At = &Found->second;
  }
  if (!At->Identity)
    At->Identity = identityOf(PathOf(Name.size()), At->Type);
  return *At->Identity;
}

Hash HeaderFinder::identityOf(llvm::StringRef Path, fs::file_type Type) {
  if (Type == fs::file_type::regular_file)
    return hashText(Top.relative(Paths.named("/", Path)));
  fs::file_status File;
  return fs::status(Path, File) || is_directory(File) ? 0
                                                      : hashText(stored(Path));
}

std::unique_ptr<llvm::StringMap<HeaderFinder::Entry>>
HeaderFinder::list(llvm::StringRef Path) {
  auto Listing = std::make_unique<llvm::StringMap<Entry>>();
  for (const char *Name : {"", ".", ".."})
    Listing->try_emplace(Name);
  std::error_code Failure;
  for (fs::directory_iterator Each(Path, Failure, /*follow_symlinks=*/false),
       End;
       !Failure && Each != End; Each.increment(Failure))
    (*Listing)[llvm::sys::path::filename(Each->path())].Type = Each->type();
  return Listing;
}

} // namespace odrscan
