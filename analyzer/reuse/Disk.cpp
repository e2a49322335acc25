#include "analyzer/reuse/Disk.h"
#include "llvm/Support/FileSystem.h"
#include <unistd.h>

namespace odrscan {
namespace fs = llvm::sys::fs;
namespace {

std::string cameOrWent(const std::string &Name) {
  return "a header named '" + Name + "' has come or gone";
}

} // namespace

llvm::Expected<std::string> Disk::changeSince(const StoredParse &Parsed,
                                              const ParseCommand &Command) {
  const SearchPath Along(Command);
  llvm::DenseSet<Hash> &Holding = Unchanged[Along.Key];
  for (const Hash ID : Parsed.Inputs) {
    if (Holding.contains(ID))
      continue;
    llvm::Expected<const Input &> Known = inputOf(ID);
    if (!Known)
      return Known.takeError();
    if (!Known->Change.empty())
      return Known->Change;
    for (const auto &[Name, Answer] : Known->Searches)
      if (Headers.along(Name, Along) != Answer)
        return cameOrWent(Name);
    if (!Known->Marked.empty())
      Marked.insert(Known->Marked);
    Holding.insert(ID);
  }
  return "";
}

void Disk::lookAhead(llvm::ArrayRef<StoredParse> Parses) {
  // Nearly every ID is a repeat, and this table is small enough for the cache.
  llvm::DenseSet<Hash> Seen;
  for (const StoredParse &Each : Parses)
    for (const Hash ID : Each.Inputs)
      if (Seen.insert(ID).second)
        llvm::consumeError(inputOf(ID).takeError());
}

llvm::Expected<const Disk::Input &> Disk::inputOf(Hash ID) {
  if (const auto Known = Examined.find(ID); Known != Examined.end())
    return Known->second;
  InputFile File;
  if (auto Failure = Records.get(ID, File))
    return Failure;
  return Examined[ID] = examine(std::move(File));
}

Disk::Input Disk::examine(InputFile File) {
  const Content Now = File.Path.empty() ? Content() : contentOf(File.Path);
  if (Now.Text != File.Content)
    return {File.Path + (Now.Text == 0 ? " is gone" : " has changed")};
  Input Result{.Marked = Now.Marked ? std::move(File.Path) : ""};
  for (HeaderLookup &Each : File.Lookups) {
    const Hash Rest = Each.Found - Headers.beside(Each);
    if (Each.Searched)
      Result.Searches.emplace_back(std::move(Each.Name), Rest);
    else if (Rest != 0)
      return {cameOrWent(Each.Name)};
  }
  return Result;
}

Disk::Content Disk::contentOf(const std::string &Path) {
  const auto [Known, IsNew] = Contents.try_emplace(Path);
  if (!IsNew)
    return Known->second;
  // Reading a pipe would take its text away from the parser.
  const std::string Real = Top.absolute(Path);
  int Descriptor = -1;
  if (!fs::is_regular_file(Real) || fs::openFileForRead(Real, Descriptor))
    return {};
  Buffer.clear();
  const bool Failed =
      llvm::errorToBool(fs::readNativeFileToEOF(Descriptor, Buffer));
  // LLVM's way to close a file takes two more system calls.
  close(Descriptor);
  if (Failed)
    return {};
  const std::string_view Text(Buffer.data(), Buffer.size());
  return Known->second = {portableHash(Top, Text), Text.contains(Marker)};
}

} // namespace odrscan
