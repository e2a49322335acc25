#include "analyzer/reuse/Disk.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace odrscan {

llvm::Expected<std::string> Disk::changeSince(const StoredParse &Parsed,
                                              const ParseCommand &Command) {
  const SearchPath Along(Command);
  llvm::DenseSet<Hash> &Holding = Unchanged[Along.Key];
  for (const Hash ID : Parsed.Inputs) {
    if (Holding.contains(ID))
      continue;
    const auto [File, IsNew] = Decoded.try_emplace(ID);
    if (IsNew)
      if (auto Failure = Records.get(ID, File->second))
        return Failure;
    if (std::string Change = changeIn(File->second, Along); !Change.empty())
      return Change;
    Holding.insert(ID);
  }
  return "";
}

std::string Disk::changeIn(const InputFile &File, const SearchPath &Along) {
  if (!File.Path.empty())
    if (const Hash Content = contentOf(File.Path); Content != File.Content)
      return File.Path + (Content == 0 ? " is gone" : " has changed");
  for (const HeaderLookup &Each : File.Lookups)
    if (Headers.find(Each, Along) != Each.Found)
      return "a header named '" + Each.Name + "' has come or gone";
  return "";
}

Hash Disk::contentOf(const std::string &Path) {
  const auto [Known, IsNew] = Contents.try_emplace(Path);
  if (!IsNew)
    return Known->second;
  // Reading a pipe would take its text away from the parser.
  const std::string Real = Top.absolute(Path);
  if (!llvm::sys::fs::is_regular_file(Real))
    return 0;
  if (const auto File = llvm::MemoryBuffer::getFile(
          Real, /*IsText=*/false, /*RequiresNullTerminator=*/false,
          /*IsVolatile=*/true)) {
    const llvm::StringRef Text = (*File)->getBuffer();
    Known->second = portableHash(Top, Text);
    if (Text.contains(Marker))
      Marked.insert(Path);
  }
  return Known->second;
}

} // namespace odrscan
