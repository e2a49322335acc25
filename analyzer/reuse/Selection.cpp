#include "analyzer/reuse/Selection.h"
#include "llvm/Support/Path.h"

namespace odrscan {

std::optional<llvm::StringSet<>>
filesOfPrograms(const Linking &All, llvm::ArrayRef<std::string> Names) {
  if (Names.empty())
    return std::nullopt;
  std::vector<llvm::StringRef> Open;
  for (const std::string &Name : Names) {
    const size_t Before = Open.size();
    for (const Link &Each : All.Links)
      if (Each.Output == Name || llvm::sys::path::filename(Each.Output) == Name)
        Open.emplace_back(Each.Output);
    if (Open.size() == Before)
      return std::nullopt;
  }

  llvm::StringMap<std::vector<llvm::StringRef>> Needs;
  for (const Link &Each : All.Links)
    for (const LinkInput &Input : Each.Inputs)
      Needs[Each.Output].emplace_back(Input.Path);
  for (const Prebuilt &Each : All.Prebuilts)
    llvm::append_range(Needs[Each.Path], Each.Needs);
  for (const Plugin &Each : All.Plugins)
    Needs[Each.Program].emplace_back(Each.Library);

  llvm::StringSet<> Files;
  while (!Open.empty()) {
    const llvm::StringRef Next = Open.back();
    Open.pop_back();
    if (Files.insert(Next).second)
      llvm::append_range(Open, Needs[Next]);
  }
  return Files;
}

} // namespace odrscan
