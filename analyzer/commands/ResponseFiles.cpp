#include "analyzer/commands/ResponseFiles.h"
#include "index/InputText.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

namespace odrscan {
namespace {

/// As many as GCC reads.
constexpr unsigned MostFiles = 2000;

class Expander {
public:
  explicit Expander(llvm::StringRef Directory) : Directory(Directory) {}

  llvm::Error add(llvm::StringRef Word) {
    if (isResponseFile(Word))
      return addFile(Word.drop_front());
    Result.emplace_back(Word);
    return llvm::Error::success();
  }

  Words Result;
  /// The first file that is not there. Such a one stays among the words.
  std::optional<std::string> Missing;

private:
  static llvm::Error failure(llvm::StringRef Name, const llvm::Twine &Why) {
    return llvm::createStringError("its response file '" + Name + "' " + Why);
  }

  llvm::Error addFile(llvm::StringRef Name) {
    llvm::SmallString<256> Path = Name;
    llvm::sys::path::make_absolute(Directory, Path);
    if (!llvm::sys::fs::exists(Path)) {
      Missing = Missing.value_or(Name.str());
      Result.push_back(("@" + Name).str());
      return llvm::Error::success();
    }
    if (llvm::is_contained(Open, Name))
      return failure(Name, "includes itself; remove '@" + Name + "' from '" +
                               Open.back() + "'");
    llvm::Expected<std::string> Text = loadText(Path, LargestPart);
    if (!Text)
      return failure(Name,
                     "cannot be read: " + llvm::toString(Text.takeError()));
    Open.push_back(Name);
    Bytes += Text->size();
    if (++Files > MostFiles || Bytes > LargestPart)
      return failure(Open.front(),
                     "takes the command past the limit of " +
                         llvm::Twine(MostFiles) + " files or " +
                         llvm::Twine(LargestPart / Megabyte) +
                         " MB; look for one that is included many times");
    llvm::SmallVector<const char *, 0> Inner;
    llvm::cl::TokenizeGNUCommandLine(*Text, Saver, Inner);
    for (const char *Word : Inner)
      if (llvm::Error E = add(Word))
        return E;
    Open.pop_back();
    return llvm::Error::success();
  }

  llvm::StringRef Directory;
  llvm::BumpPtrAllocator Storage;
  llvm::StringSaver Saver{Storage};
  std::vector<llvm::StringRef> Open;
  unsigned Files = 0;
  uint64_t Bytes = 0;
};

} // namespace

std::string expandResponseFiles(Words &Arguments, llvm::StringRef Directory) {
  if (llvm::none_of(Arguments, isResponseFile))
    return "";
  Expander All(Directory);
  for (const std::string &Word : Arguments)
    if (llvm::Error E = All.add(Word))
      return llvm::toString(std::move(E));
  Arguments = std::move(All.Result);
  return All.Missing ? "its response file '" + *All.Missing + "' is missing"
                     : "";
}

} // namespace odrscan
