#include "index/Database.h"
#include "index/Codec.h"
#include "index/Format1.h"
#include "index/Format2.h"
#include "index/Format3.h"
#include "index/Manifest.h"
#include "index/SnapshotBuilder.h"
#include "index/Sqlite.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

namespace odrscan {
namespace {

using sqlite::Connection;

constexpr unsigned ApplicationID = 0x4f445253; // "ODRS"
/// The format of a file that holds nothing yet.
constexpr unsigned Blank = 0;

llvm::Error refusal(llvm::StringRef Why, llvm::StringRef Help) {
  return llvm::createStringError(Why + "\n  help: " + Help);
}

llvm::Error foreignFile() {
  return refusal("it is not an odrscan database",
                 "name another file with --db; this one is unchanged");
}

/// Says of \p Failure which file it concerns, and what to do about it.
llvm::Error explain(llvm::Error Failure, llvm::StringRef Action,
                    llvm::StringRef Path) {
  return llvm::handleErrors(
      std::move(Failure), [&](const llvm::ErrorInfoBase &Info) {
        std::string Why = Info.message();
        const std::error_code Code = Info.convertToErrorCode();
        if (Code == sqlite::BadContent)
          Why = llvm::toString(refusal(
              "it is damaged or not a database (" + Why + ")",
              "remove it and scan again, or name another file with --db; this "
              "one is unchanged"));
        else if (Code != llvm::inconvertibleErrorCode())
          Why += "\n  help: check the path, its permissions and the free "
                 "space, or name another file with --db";
        return llvm::createStringError("cannot " + Action + " '" + Path +
                                       "': " + Why);
      });
}

/// A record that cannot be decoded means that the file is damaged.
llvm::Error asDamage(llvm::Error Failure, llvm::StringRef Path) {
  if (!Failure)
    return Failure;
  return explain(sqlite::damage(llvm::toString(std::move(Failure))), "open",
                 Path);
}

/// Fails if the file holds anything but a database that this release reads.
llvm::Expected<unsigned> formatOf(Connection &DB, llvm::StringRef Path) {
  std::string Owner;
  if (auto Failure = DB.value("PRAGMA application_id").moveInto(Owner))
    return Failure;
  // To SQLite, a file of one byte and a device are empty too.
  llvm::sys::fs::file_status File;
  if (const std::error_code Failure = llvm::sys::fs::status(Path, File))
    return llvm::errorCodeToError(Failure);
  if (is_regular_file(File) && File.getSize() == 0)
    return Blank;
  if (Owner != llvm::utostr(ApplicationID))
    return foreignFile();

  std::string Version;
  if (auto Failure = DB.value("PRAGMA user_version").moveInto(Version))
    return Failure;
  unsigned Format = Blank;
  if (llvm::to_integer(Version, Format) && Format != Blank &&
      Format <= CurrentFormat)
    return Format;
  return refusal(
      llvm::formatv(
          "it has format {0}, and this release reads formats 1 to {1}", Version,
          CurrentFormat)
          .str(),
      "use the release that wrote it, or a later one; the file is unchanged");
}

struct Content {
  unsigned Format = Blank;
  bool Finished = false;
  Snapshot Index;
  StoredScan Stored;
};

llvm::Error read(llvm::StringRef Path, Content &Into) {
  if (bool Special = false; !llvm::sys::fs::is_other(Path, Special) && Special)
    return foreignFile();
  auto DB = Connection::open(Path, /*Create=*/false);
  if (!DB)
    return DB.takeError();
  if (auto Failure = DB->execute("BEGIN"))
    return Failure;
  if (auto Failure = formatOf(*DB, Path).moveInto(Into.Format))
    return Failure;
  if (Into.Format == Blank)
    return llvm::Error::success();
  std::string Verdict;
  if (auto Failure = DB->value("PRAGMA quick_check(1)").moveInto(Verdict))
    return Failure;
  if (Verdict != "ok")
    return sqlite::damage("its pages are inconsistent");
  if (Into.Format == 1)
    return format1::read(*DB, Into.Index).moveInto(Into.Finished);
  const auto Read = Into.Format == 2 ? format2::read : format3::read;
  return Read(*DB, Into.Index, Into.Stored).moveInto(Into.Finished);
}

/// Gives the database the tables of the current format, if it lacks them.
/// Another scan may have done so until this one's transaction began.
llvm::Error prepareTables(Connection &DB) {
  auto Format = DB.value("PRAGMA user_version");
  if (!Format || *Format == llvm::utostr(CurrentFormat))
    return Format.takeError();
  if (*Format == "1" || *Format == "2")
    if (auto Failure =
            *Format == "1" ? format1::dropTables(DB) : format2::dropTables(DB))
      return Failure;
  if (auto Failure = format3::createTables(DB))
    return Failure;
  return DB.execute(
      llvm::formatv("PRAGMA application_id = {0}; PRAGMA user_version = {1}",
                    ApplicationID, CurrentFormat));
}

/// Makes \p Change in one transaction.
llvm::Error update(llvm::StringRef Path,
                   llvm::function_ref<llvm::Error(Connection &)> Change) {
  auto DB = Connection::open(Path, /*Create=*/true);
  if (!DB)
    return DB.takeError();
  auto Format = formatOf(*DB, Path);
  if (!Format)
    return Format.takeError();
  // The file shrinks with its content, and freed pages are not written to.
  // Outside the transaction, auto_vacuum would commit a page that has no owner.
  if (auto Failure = DB->execute(
          std::string("PRAGMA secure_delete = OFF; BEGIN") +
          (*Format == Blank ? "; PRAGMA auto_vacuum = FULL" : " IMMEDIATE")))
    return Failure;
  if (auto Failure = prepareTables(*DB))
    return Failure;
  if (auto Failure = Change(*DB))
    return Failure;
  return DB->execute("COMMIT");
}

llvm::Error readFinished(llvm::StringRef Path, Content &Into) {
  if (!llvm::sys::fs::exists(Path))
    return refusal("there is no such file", "run 'odrscan index' first");
  if (auto Failure = read(Path, Into))
    return Failure;
  if (!Into.Finished)
    return refusal("it holds no finished scan",
                   "wait for the scan if it is still running, or else run "
                   "'odrscan index' again");

  return llvm::Error::success();
}

} // namespace

llvm::Expected<StoredScan> loadStoredScan(llvm::StringRef Path) {
  Content Last;
  if (llvm::sys::fs::exists(Path))
    if (auto Failure = read(Path, Last))
      return explain(std::move(Failure), "open", Path);
  return std::move(Last.Stored);
}

llvm::Error beginScan(llvm::StringRef Path) {
  return explain(update(Path, markUnfinished), "open", Path);
}

llvm::Error storeScan(llvm::StringRef Path, const Snapshot &Index,
                      StoredScan &Stored, llvm::ArrayRef<Hash> ParseIDs) {
  const auto Write = [&](Connection &DB) {
    return format3::write(DB, Index, Stored, ParseIDs);
  };
  return explain(update(Path, Write), "write", Path);
}

llvm::Error loadFinishedScan(llvm::StringRef Path, Snapshot &Index,
                             StoredScan &Stored) {
  Content Last;
  if (auto Failure = readFinished(Path, Last))
    return explain(std::move(Failure), "open", Path);
  Index = std::move(Last.Index);
  Stored = std::move(Last.Stored);
  return llvm::Error::success();
}

llvm::Error loadResults(llvm::StringRef Path, Snapshot &Index,
                        StoredScan &Stored) {
  // Format 1 has no parses, and is read whole.
  if (Stored.Parses.empty())
    return llvm::Error::success();
  return asDamage(SnapshotBuilder(Index, Stored).loadAll(), Path);
}

llvm::Error loadEvidence(llvm::StringRef Path, Snapshot &Index,
                         StoredScan &Stored) {
  std::set<UnitID> Witnesses;
  for (const auto &[ID, Parsed] : llvm::enumerate(Stored.Parses))
    if (Parsed.Evidence != 0)
      Witnesses.insert(ID);
  return asDamage(SnapshotBuilder(Index, Stored).loadEvidence(Witnesses), Path);
}

} // namespace odrscan
