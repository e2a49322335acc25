#include "analyzer/links/Products.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace path = llvm::sys::path;
namespace {

/// As many as Linux follows symbolic links.
constexpr int MostSteps = 40;

/// The names that lead to the library \p Name: "libz.so.1.3", "libz.so.1" and
/// "libz.so".
std::vector<llvm::StringRef> namesOf(llvm::StringRef Name) {
  std::vector<llvm::StringRef> Names = {Name};
  while (Names.back().contains(".so."))
    Names.push_back(Names.back().rsplit('.').first);
  return Names;
}

} // namespace

Products::Products(const Recipe &Steps, llvm::StringSet<> Objects,
                   PathCache &Paths)
    : Paths(Paths), Outputs(std::move(Objects)),
      Origins(Steps.Copies.begin(), Steps.Copies.end()) {
  for (const auto &[Output, Step] : Steps.Links) {
    Outputs.insert(Output);
    if (Step.Record.Kind == FileKind::Archive ||
        Step.Record.Kind == FileKind::SharedLibrary)
      addNames(Step);
  }
  // An installed library has the same symbolic links beside it.
  for (const std::string &Copy : llvm::make_first_range(Steps.Copies))
    for (const llvm::StringRef Name : namesOf(path::filename(Copy)))
      Origins.try_emplace(Paths.named(path::parent_path(Copy), Name), Copy);
}

void Products::addNames(const LinkCommand &Library) {
  const std::string &Output = Library.Record.Output;
  std::vector<llvm::StringRef> Names = namesOf(path::filename(Output));
  if (!Library.SOName.empty() && !llvm::is_contained(Names, Library.SOName))
    Names.emplace_back(Library.SOName);
  for (const llvm::StringRef Name : Names) {
    Origins.try_emplace(Paths.named(path::parent_path(Output), Name), Output);
    Libraries[Name].push_back(&Library);
  }
}

const std::optional<Found> &Products::find(llvm::StringRef Directory,
                                           llvm::StringRef Name) {
  std::string Path = Paths.named(Directory, Name);
  const auto [Entry, New] = Known.try_emplace(Path);
  if (New)
    Entry->second = follow(std::move(Path));
  return Entry->second;
}

std::optional<Found> Products::follow(std::string Path) {
  std::optional<Found> OnDisk;
  for (int Step = 0; Step < MostSteps; ++Step) {
    if (Outputs.contains(Path))
      return Found{Path, /*Made=*/true};
    const std::string &Real = Paths.real("/", Path);
    if (!OnDisk && llvm::sys::fs::is_regular_file(Real))
      OnDisk = Found{Real};
    if (const auto Origin = Origins.find(Path); Origin != Origins.end())
      Path = Origin->second;
    else if (Real != Path)
      Path = Real;
    else
      break;
  }
  return OnDisk;
}

const LinkCommand *Products::libraryOfAnotherBuild(llvm::StringRef Name,
                                                   size_t Build) const {
  const LinkCommand *Only = nullptr;
  for (const LinkCommand *Library : Libraries.lookup(Name)) {
    if (Library->Build == Build)
      continue;
    if (Only != nullptr)
      return nullptr;
    Only = Library;
  }
  return Only;
}

} // namespace odrscan
