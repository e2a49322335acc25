#include "index/Database.h"
#include "index/Codec.h"
#include "index/Sqlite.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

namespace odrscan {
namespace {

using sqlite::Connection;

constexpr unsigned ApplicationID = 0x4f445253; // "ODRS"
constexpr unsigned FormatVersion = CurrentFormat;

/// Calls \p Visit with each table's name, its records in \p Index and a
/// function that names a record, until one call fails.
llvm::Error forEachTable(auto &Index, auto Visit) {
  auto &[Links, Prebuilts, Plugins] = Index.Links;
  const auto NoName = [](const UnitContent &) { return llvm::StringRef(); };
  if (auto Failure = Visit("units", Index.Units, &Unit::Source))
    return Failure;
  if (auto Failure = Visit("contents", Index.Contents, NoName))
    return Failure;
  if (auto Failure = Visit("readings", Index.Readings, &Reading::File))
    return Failure;
  if (auto Failure = Visit("links", Links, &Link::Output))
    return Failure;
  if (auto Failure = Visit("prebuilts", Prebuilts, &Prebuilt::Path))
    return Failure;
  if (auto Failure = Visit("plugins", Plugins, &Plugin::Library))
    return Failure;
  if (auto Failure = Visit("sources", Index.Sources, &StoredFile::Path))
    return Failure;
  return Visit("evidence", Index.Evidences, &Evidence::Name);
}

/// Calls \p Visit with the name of each table of records.
llvm::Error
forEachTableName(llvm::function_ref<llvm::Error(const char *)> Visit) {
  const Snapshot None;
  return forEachTable(None, [&](const char *Table, const auto &, auto) {
    return Visit(Table);
  });
}

llvm::Error
forEachRecord(Connection &DB, const char *Table,
              llvm::function_ref<llvm::Error(llvm::StringRef)> Visit) {
  auto Query =
      DB.prepare(llvm::formatv("SELECT record FROM {0} ORDER BY id", Table));
  if (!Query)
    return Query.takeError();
  return Query->forEachRow([&](llvm::ArrayRef<llvm::StringRef> Columns) {
    return Visit(Columns.front());
  });
}

llvm::Error refusal(llvm::StringRef Why, llvm::StringRef Help) {
  return llvm::createStringError(Why + "\n  help: " + Help);
}

llvm::Error damage(llvm::StringRef Detail) {
  return llvm::createStringError(std::make_error_code(sqlite::BadContent),
                                 Detail);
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

/// Whether the file holds nothing yet. Fails if it holds anything but a
/// database of this format.
llvm::Expected<bool> isBlank(Connection &DB, llvm::StringRef Path) {
  std::string Owner;
  if (auto Failure = DB.value("PRAGMA application_id").moveInto(Owner))
    return Failure;
  // To SQLite, a file of one byte and a device are empty too.
  llvm::sys::fs::file_status File;
  if (const std::error_code Failure = llvm::sys::fs::status(Path, File))
    return llvm::errorCodeToError(Failure);
  if (is_regular_file(File) && File.getSize() == 0)
    return true;
  if (Owner != llvm::utostr(ApplicationID))
    return foreignFile();

  std::string Version;
  if (auto Failure = DB.value("PRAGMA user_version").moveInto(Version))
    return Failure;
  if (Version != llvm::utostr(FormatVersion))
    return refusal(
        llvm::formatv("it has format {0}, and this release reads format {1}",
                      Version, FormatVersion)
            .str(),
        "use the release that wrote it, or a later one; the file is unchanged");
  return false;
}

llvm::Expected<std::string> checksum(Connection &DB) {
  Hash Sum = 0;
  if (auto Failure = forEachTableName([&](const char *Table) {
        Sum = combine(Sum, hashText(Table));
        return forEachRecord(DB, Table, [&](llvm::StringRef Bytes) {
          Sum = combine(Sum, hashText(Bytes));
          return llvm::Error::success();
        });
      }))
    return Failure;
  return llvm::utohexstr(Sum);
}

/// Whether the last scan finished. Fails if what it stored has changed since.
llvm::Expected<bool> verifyScan(Connection &DB) {
  std::string Stored;
  if (auto Failure = DB.value("SELECT checksum FROM scan").moveInto(Stored))
    return Failure;
  std::string Actual;
  if (auto Failure = checksum(DB).moveInto(Actual))
    return Failure;
  if (!Stored.empty() && Stored != Actual)
    return damage("its records do not match their checksum");
  return !Stored.empty();
}

llvm::Error verifyFile(Connection &DB) {
  std::string Verdict;
  if (auto Failure = DB.value("PRAGMA quick_check(1)").moveInto(Verdict))
    return Failure;
  if (Verdict != "ok")
    return damage("its pages are inconsistent");
  return verifyScan(DB).takeError();
}

/// Opens a transaction in which the database has all its tables, and no rows.
llvm::Expected<Connection> openEmptied(llvm::StringRef Path) {
  auto DB = Connection::open(Path, /*Create=*/true);
  if (!DB)
    return DB;
  auto Blank = isBlank(*DB, Path);
  if (!Blank)
    return Blank.takeError();
  // The file shrinks with its content, and freed pages are not written to.
  if (auto Failure =
          DB->execute(std::string(*Blank ? "PRAGMA auto_vacuum = FULL;" : "") +
                      "PRAGMA secure_delete = OFF; BEGIN IMMEDIATE"))
    return Failure;
  if (!*Blank)
    if (auto Failure = verifyFile(*DB))
      return Failure;

  if (auto Failure = forEachTableName([&](const char *Table) {
        return DB->execute(llvm::formatv(
            "CREATE TABLE IF NOT EXISTS {0} (id INTEGER PRIMARY KEY, "
            "name TEXT NOT NULL, record BLOB NOT NULL); DELETE FROM {0}",
            Table));
      }))
    return Failure;
  if (auto Failure = DB->execute(llvm::formatv(
          "CREATE TABLE IF NOT EXISTS scan (checksum TEXT NOT NULL);"
          "DELETE FROM scan;"
          "PRAGMA application_id = {0}; PRAGMA user_version = {1}",
          ApplicationID, FormatVersion)))
    return Failure;
  return DB;
}

llvm::Error writeTable(Connection &DB, const char *Table, const auto &Records,
                       auto NameOf) {
  auto Insert = DB.prepare(
      llvm::formatv("INSERT INTO {0} (name, record) VALUES (?1, ?2)", Table));
  if (!Insert)
    return Insert.takeError();
  for (const auto &Each : Records)
    if (auto Failure = Insert->run(std::invoke(NameOf, Each), encode(Each)))
      return Failure;
  return llvm::Error::success();
}

template <typename T>
llvm::Error readTable(Connection &DB, const char *Table,
                      std::vector<T> &Records) {
  return forEachRecord(DB, Table, [&](llvm::StringRef Bytes) -> llvm::Error {
    if (auto Failure = decode<T>(Bytes).moveInto(Records.emplace_back()))
      return damage(llvm::toString(std::move(Failure)));
    return llvm::Error::success();
  });
}

llvm::Error write(llvm::StringRef Path, const Snapshot &Index) {
  auto DB = openEmptied(Path);
  if (!DB)
    return DB.takeError();
  if (auto Failure = forEachTable(
          Index, [&](const char *Table, const auto &Records, auto NameOf) {
            return writeTable(*DB, Table, Records, NameOf);
          }))
    return Failure;
  auto Sum = checksum(*DB);
  if (!Sum)
    return Sum.takeError();
  return DB->execute("INSERT INTO scan VALUES ('" + *Sum + "'); COMMIT");
}

llvm::Error read(llvm::StringRef Path, Snapshot &Index) {
  if (!llvm::sys::fs::exists(Path))
    return refusal("there is no such file", "run 'odrscan index' first");
  auto DB = Connection::open(Path, /*Create=*/false);
  if (!DB)
    return DB.takeError();
  if (auto Failure = DB->execute("BEGIN"))
    return Failure;
  auto Blank = isBlank(*DB, Path);
  if (!Blank)
    return Blank.takeError();
  auto Finished = *Blank ? llvm::Expected<bool>(false) : verifyScan(*DB);
  if (!Finished)
    return Finished.takeError();
  if (!*Finished)
    return refusal("it holds no finished scan",
                   "wait for the scan if it is still running, or else run "
                   "'odrscan index' again");
  return forEachTable(Index, [&](const char *Table, auto &Records, auto) {
    return readTable(*DB, Table, Records);
  });
}

} // namespace

llvm::Error beginScan(llvm::StringRef Path) {
  auto DB = openEmptied(Path);
  return explain(DB ? DB->execute("COMMIT") : DB.takeError(), "open", Path);
}

llvm::Error storeSnapshot(llvm::StringRef Path, const Snapshot &Index) {
  return explain(write(Path, Index), "write", Path);
}

llvm::Expected<Snapshot> loadSnapshot(llvm::StringRef Path) {
  Snapshot Index;
  if (auto Failure = read(Path, Index))
    return explain(std::move(Failure), "open", Path);
  Index.buildIndex();
  return Index;
}

} // namespace odrscan
