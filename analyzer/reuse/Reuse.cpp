#include "analyzer/reuse/Reuse.h"
#include "index/Snapshot.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/BuildID.h"
#include "llvm/Object/ObjectFile.h"

namespace odrscan {

llvm::Expected<Hash> parserKey(const ScanOptions &Options) {
  // Clang is linked in, so the linker's ID for the executable covers it too.
  auto Self = llvm::object::ObjectFile::createObjectFile("/proc/self/exe");
  if (!Self)
    return llvm::createFileError("/proc/self/exe", Self.takeError());
  const auto ID = llvm::object::getBuildID(Self->getBinary());
  return combine(hashText(ID.empty() ? Self->getBinary()->getData()
                                     : llvm::toStringRef(ID)),
                 Options.Disabled);
}

StoredParse blankParse(const Build &Input, UnitID ID) {
  const ParseCommand &Command = Input.Commands[ID];
  const std::string Source =
      Input.Top.relative(Input.Top.absolute(Command.Record.Source));
  std::string Text =
      Source + '\0' + Command.Source + '\0' + Command.Toolchain.LastResort;
  for (const Words *Part :
       {&Command.Dialect, &Command.Preprocessor, &Command.Toolchain.Private,
        &Command.Toolchain.Mixed}) {
    for (const std::string &Word : *Part)
      (Text += '\0') += Word;
    Text += '\n';
  }
  return {.Source = Source,
          .Command = combine(portableHash(Input.Top, Text),
                             Command.NoImplicitTemplates)};
}

void keepOutcome(UnitOutcome &Outcome, StoredParse &Parsed,
                 RecordStore &Store) {
  Parsed.Shared = Outcome.SharedHeaders != 0;
  for (std::string &Bytes : Outcome.Inputs)
    Parsed.Inputs.push_back(Store.add(std::move(Bytes)));
  auto &[Readings, Used, Symbols] = Outcome.Records;
  for (std::string &Bytes : Readings)
    Parsed.Readings.push_back(Store.add(std::move(Bytes)));
  Parsed.Content =
      Store.put(UnitContent{{}, std::move(Used), std::move(Symbols)});
  // The unit may have another number in the next scan.
  for (Evidence &Each : Outcome.Evidences)
    Each.From = 0;
  if (!Outcome.Evidences.empty())
    Parsed.Evidence = Store.put(Outcome.Evidences);
}

EarlierScan::EarlierScan(StoredScan &Stored, Hash Parser, Sharing Share)
    : Parses(std::exchange(Stored.Parses, {})),
      SameParser(std::exchange(Stored.Parser, Parser) == Parser), Share(Share) {
  for (const StoredParse &Each : Parses) {
    Sources.try_emplace(Each.Source, true).first->second &= Each.Command != 0;
    // Of two units with one command, the one that gave evidence offers more.
    if (const StoredParse *&Best = ByCommand[Each.Command];
        !Best || Each.Evidence != 0)
      Best = &Each;
  }
}

llvm::Expected<EarlierScan::Offer>
EarlierScan::offer(const StoredParse &Blank, const ParseCommand &Command,
                   Disk &Now) const {
  const auto Known = Sources.find(Blank.Source);
  if (Known == Sources.end())
    return Offer{.Change = "it is new"};
  if (!SameParser)
    return Offer{.Change = "another build of odrscan parsed it"};
  Offer Result{.Parsed = ByCommand.lookup(Blank.Command)};
  if (!Result.Parsed)
    Result.Change = Known->second ? "its command has changed"
                                  : "it failed or was skipped last time";
  else if (Result.Parsed->Shared && Share == Sharing::None)
    Result.Change = "it shared headers last time";
  else if (auto Failure =
               Now.changeSince(*Result.Parsed, Command).moveInto(Result.Change))
    return Failure;
  return Result;
}

} // namespace odrscan
