#include "tool/Sources.h"
#include "index/Settings.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include <algorithm>

namespace odrscan {
namespace {

void addFilesOf(const Finding &Whole, std::set<std::string> &Paths) {
  for (const Finding *Part : partsOf(Whole)) {
    Paths.insert(Part->At.File);
    for (const Side &One : Part->Sides)
      Paths.insert(One.At.File);
    for (const Cause &One : Part->Causes)
      Paths.insert(One.At.File);
  }
}

} // namespace

std::vector<StoredFile> sourcesToKeep(const Build &Input,
                                      llvm::ArrayRef<Finding> Findings,
                                      std::set<std::string> Paths) {
  for (const Finding &Each : Findings)
    addFilesOf(Each, Paths);
  std::vector<StoredFile> Sources;
  if (!Input.SettingsText.empty())
    Sources.push_back({SettingsFile.str(), Input.SettingsText});
  for (const std::string &Path : Paths)
    if (const std::string Real = Input.Top.absolute(Path);
        Path != SettingsFile && llvm::sys::fs::is_regular_file(Real))
      if (const auto Text = llvm::MemoryBuffer::getFile(Real))
        Sources.push_back({Path, (*Text)->getBuffer().str()});
  std::ranges::sort(Sources, {}, &StoredFile::Path);
  return Sources;
}

} // namespace odrscan
