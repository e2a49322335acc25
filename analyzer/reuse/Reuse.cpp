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

StoredParse blankParse(const Build &Input, UnitID ID, Hash Parser) {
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
          .Command = combine(Parser, portableHash(Input.Top, Text),
                             Command.NoImplicitTemplates)};
}

void keepOutcome(UnitOutcome &Outcome, StoredParse &Parsed,
                 RecordStore &Store) {
  Parsed.Shared = Outcome.SharedHeaders != 0;
  for (const std::string &Bytes : Outcome.Inputs)
    Parsed.Inputs.push_back(Store.add(Bytes));
  auto &[Readings, Used, Symbols] = Outcome.Records;
  for (const std::string &Bytes : Readings)
    Parsed.Readings.push_back(Store.add(Bytes));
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
    ByCommand[Each.Command].push_back(&Each);
  }
}

llvm::Expected<EarlierScan::Offer>
EarlierScan::offer(const StoredParse &Blank, const ParseCommand &Command,
                   Disk &Now) {
  std::vector<const StoredParse *> &Candidates = ByCommand[Blank.Command];
  Offer First;
  for (auto Next = Candidates.begin(); Next != Candidates.end(); ++Next) {
    Offer Each{*Next, "it shared headers last time"};
    if (!Each.Parsed->Shared || Share != Sharing::None)
      if (auto Failure = Now.changeSince(**Next, Command).moveInto(Each.Change))
        return Failure;
    if (Each.Change.empty()) {
      std::rotate(Next, Next + 1, Candidates.end());
      return Each;
    }
    if (!First.Parsed)
      First = std::move(Each);
  }
  return First.Parsed ? First : Offer{.Change = whyNoParseOf(Blank.Source)};
}

const char *EarlierScan::whyNoParseOf(llvm::StringRef Source) const {
  const auto Known = Sources.find(Source);
  if (Known == Sources.end())
    return "it is new";
  if (!SameParser)
    return "another build of odrscan parsed it";
  return Known->second ? "its command has changed"
                       : "it failed or was skipped last time";
}

} // namespace odrscan
