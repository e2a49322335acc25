#include "index/Journal.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace odrscan {
namespace fs = llvm::sys::fs;
namespace {

/// In the file, an entry's bytes follow their length and their hash. Its
/// records are all in it or before it, since the database may be replaced
/// meanwhile.
struct Entry {
  std::vector<std::string> NewRecords;
  StoredParse Parsed;

  static auto fields(auto &E) { return std::tie(E.NewRecords, E.Parsed); }
};

/// Takes the first entry from \p Rest, if that is whole.
std::optional<Entry> takeEntry(llvm::StringRef &Rest) {
  uint64_t Length = 0;
  Hash Checksum = 0;
  constexpr size_t HeadSize = sizeof Length + sizeof Checksum;
  Decoder(Rest, CurrentFormat).get(std::tie(Length, Checksum));
  const llvm::StringRef Bytes = Rest.substr(HeadSize, Length);
  if (Bytes.empty() || hashText(Bytes) != Checksum)
    return std::nullopt;
  Rest = Rest.substr(HeadSize + Length);
  return llvm::expectedToOptional(decode<Entry>(Bytes));
}

llvm::Error failure(llvm::StringRef Path, std::error_code Why) {
  return llvm::createStringError(
      "cannot write '" + Path + "': " + Why.message() +
      "\n  help: check the path, its permissions and the free space, or name "
      "another file with --db");
}

/// Whether \p Path still names that file. The scan that had it removes it.
bool isStill(const llvm::Twine &Path, int Descriptor) {
  fs::file_status Named;
  fs::file_status Opened;
  return !fs::status(Path, Named) && !fs::status(Descriptor, Opened) &&
         fs::equivalent(Named, Opened);
}

} // namespace

Journal::Journal(std::string Path, int Descriptor)
    : Path(std::move(Path)), Descriptor(Descriptor),
      Out(Descriptor, /*shouldClose=*/true, /*unbuffered=*/true) {}

Journal::~Journal() {
  fs::file_status File;
  if (isStill(Path, Descriptor) &&
      (Discarded || (!fs::status(Descriptor, File) && File.getSize() == 0)))
    std::ignore = fs::remove(Path);
  Out.close();
  Out.clear_error();
}

llvm::Expected<std::unique_ptr<Journal>>
Journal::open(llvm::StringRef Database, llvm::function_ref<void()> Waiting) {
  const std::string Path = realPath(realPath(".", "."), Database) + "-resume";
  for (;;) {
    int Descriptor = -1;
    std::error_code Failure = fs::openFileForReadWrite(
        Path, Descriptor, fs::CD_OpenAlways, fs::OF_Append);
    if (Failure)
      return failure(Database, Failure);
    if (fs::file_status File;
        !fs::status(Descriptor, File) && !is_regular_file(File)) {
      std::ignore = fs::closeFile(Descriptor);
      return llvm::createStringError(
          "cannot write '" + Path +
          "': it is not a regular file\n  help: "
          "remove it, or name another database with --db");
    }
    if (fs::tryLockFile(Descriptor)) {
      Waiting();
      Failure = fs::lockFile(Descriptor);
    }
    if (!Failure && isStill(Path, Descriptor))
      return std::unique_ptr<Journal>(new Journal(Path, Descriptor));
    std::ignore = fs::closeFile(Descriptor);
    if (Failure)
      return failure(Database, Failure);
  }
}

llvm::Error Journal::recover(StoredScan &Stored) {
  // Closing any other descriptor of the file would release the lock.
  const auto File = llvm::MemoryBuffer::getOpenFile(
      Descriptor, Path, /*FileSize=*/-1, /*RequiresNullTerminator=*/false,
      /*IsVolatile=*/true);
  if (!File)
    return failure(Path, File.getError());

  std::vector<StoredParse> Recovered;
  llvm::StringRef Rest = (*File)->getBuffer();
  while (std::optional<Entry> Next = takeEntry(Rest)) {
    for (const std::string &Bytes : Next->NewRecords)
      Written.insert(Stored.Records.add(Bytes));
    Recovered.push_back(std::move(Next->Parsed));
  }
  Stored.Parses.insert(Stored.Parses.begin(), Recovered.rbegin(),
                       Recovered.rend());
  if (const std::error_code Failure =
          fs::resize_file(Descriptor, (*File)->getBufferSize() - Rest.size()))
    return failure(Path, Failure);
  return llvm::Error::success();
}

llvm::Error Journal::add(const StoredParse &Parsed, RecordStore &Records) {
  Entry Next{.Parsed = Parsed};
  for (const llvm::ArrayRef<Hash> IDs : Parsed.records())
    for (const Hash ID : IDs)
      if (Written.insert(ID).second)
        Next.NewRecords.emplace_back(llvm::cantFail(Records.bytesOf(ID)));
  const std::string Bytes = encode(Next);
  const uint64_t Length = Bytes.size();
  const Hash Checksum = hashText(Bytes);
  Out << encode(std::tie(Length, Checksum)) + Bytes;
  return Out.has_error() ? failure(Path, Out.error()) : llvm::Error::success();
}

} // namespace odrscan
