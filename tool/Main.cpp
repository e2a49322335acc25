#include "analyzer/Build.h"
#include "report/explain/Explain.h"
#include "report/format/Formats.h"
#include "report/gate/Baseline.h"
#include "report/html/Html.h"
#include "report/html/SourceUrl.h"
#include "report/link/LinkMap.h"
#include "tool/Console.h"
#include "tool/Dump.h"
#include "tool/Options.h"
#include "tool/OutputFile.h"
#include "tool/Update.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/FileSystem.h"
#include <filesystem>

namespace odrscan {
namespace {

enum class Exit : uint8_t { Passed, Found, Unusable, Incomplete };

Exit completenessOf(llvm::ArrayRef<Unit> Units) {
  const bool Failed = llvm::any_of(
      Units, [](const Unit &Each) { return Each.State == UnitState::Failed; });
  return Failed ? Exit::Incomplete : Exit::Passed;
}

void writeAs(const Options &Chosen, const Report &Result, const Analysis &Done,
             llvm::raw_ostream &To) {
  switch (Chosen.Layout) {
  case Format::Text:
    return writeText(Result, To);
  case Format::Json:
    return writeJson(Result, To);
  case Format::Baseline:
    return writeShortBaseline(Result, To);
  case Format::Sarif:
    return writeSarif(Result, To);
  case Format::GitLab:
    return writeGitLab(Result, To);
  case Format::JUnit:
    return writeJUnit(Result, To);
  case Format::Html:
    return writeHtml(Result, Done.Index, *Done.Links, Chosen.SourceUrl, To);
  }
}

class Driver {
public:
  explicit Driver(Options Given)
      : Chosen(std::move(Given)), Log(Chosen.Verbose, Chosen.EagerProgress),
        Out(Chosen.Output), LinkMap(Chosen.LinkMap),
        Recheck(recheckWords(Chosen)) {}

  llvm::Expected<Exit> run() {
    if (const auto Page = ruleText(Chosen.Query))
      return print(*Page);
    if (auto Failure = checkSourceUrl(Chosen.SourceUrl))
      return Failure;
    const bool FromDatabase =
        Chosen.Run == Subcommand::Report || Chosen.Run == Subcommand::Explain ||
        (Chosen.Run == Subcommand::Dump && !Chosen.Database.empty());
    if (auto Failure = locateDatabase())
      return Failure;
    if (auto Failure = checkOutputs())
      return Failure;
    if (!Chosen.Baseline.empty())
      if (auto Failure = readBaseline(Chosen.Baseline).moveInto(Earlier))
        return Failure;
    auto Result =
        FromDatabase ? analyzeDatabase(Chosen, Log) : analyzeBuild(Chosen, Log);
    if (!Result)
      return Result.takeError();

    // Freeing a large scan piece by piece takes a tenth of a re-check.
    Analysis &Done = **Result;
    llvm::BuryPointer(std::move(*Result));
    const Snapshot &Index = Done.Index;
    if (Chosen.Run == Subcommand::Dump)
      return dump(Index);
    if (Chosen.Run != Subcommand::Index && Chosen.Run != Subcommand::Merge)
      return report(Done);
    writeUncheckedUnits(describeScan(Index), llvm::errs());
    return completenessOf(Index.Units);
  }

private:
  llvm::Error locateDatabase() {
    if (!Chosen.Database.empty())
      return llvm::Error::success();
    // A report needs no commands, so a folder is taken as it is.
    std::filesystem::path Folder = Chosen.Builds.front();
    if (!llvm::sys::fs::is_directory(Folder.native())) {
      auto Commands = findCommandsFile(Folder.native());
      if (!Commands)
        return Commands.takeError();
      Folder = std::filesystem::path(*Commands).parent_path();
    }
    Chosen.Database = Folder / "odrscan.db";
    return llvm::Error::success();
  }

  llvm::Error checkOutputs() const {
    for (const OutputFile *File : {&Out, &LinkMap}) {
      if (auto Failure = File->keepApartFrom(Chosen.Database, "the database"))
        return Failure;
      if (auto Failure = File->keepApartFrom(Chosen.Baseline, "the baseline"))
        return Failure;
      if (auto Failure = File->tryOut())
        return Failure;
    }
    return LinkMap.keepApartFrom(Chosen.Output, "where the report goes");
  }

  llvm::Expected<Exit> print(llvm::StringRef Text) {
    if (auto Failure = Out.tryOut())
      return Failure;
    if (auto Failure = Out.write([&](auto &To) { To << Text; }))
      return Failure;
    return Exit::Passed;
  }

  llvm::Expected<Exit> dump(const Snapshot &Index) {
    if (auto Failure = Out.write([&](auto &To) { dumpRecords(Index, To); }))
      return Failure;
    return completenessOf(Index.Units);
  }

  llvm::Expected<Exit> report(Analysis &Done) {
    const Snapshot &Index = Done.Index;
    // To write a baseline is to accept the findings.
    const bool Accepts = Chosen.Layout == Format::Baseline;
    auto Result = Log.pass("making the report", [&] {
      return makeReport(Index, std::move(Done.Judged),
                        {Earlier ? &*Earlier : nullptr, Chosen.Selected,
                         Accepts ? std::nullopt : Chosen.FailOn, Recheck});
    });
    if (!Result)
      return Result.takeError();
    if (Chosen.Run == Subcommand::Explain) {
      auto Text = explanationOf(Chosen.Query, Index, *Done.Links, *Result);
      return Text ? print(*Text) : Text.takeError();
    }
    if (auto Failure =
            Out.write([&](auto &To) { writeAs(Chosen, *Result, Done, To); }))
      return Failure;
    if (auto Failure = LinkMap.write(
            [&](auto &To) { writeLinkMap(Index, *Done.Links, To); }))
      return Failure;
    if (Accepts)
      writeUncheckedUnits(*Result, llvm::errs());
    const bool Found = llvm::any_of(
        Result->Findings, [&](const Finding &F) { return Result->fails(F); });
    return Found ? Exit::Found : completenessOf(Index.Units);
  }

  Options Chosen;
  Console Log;
  OutputFile Out;
  OutputFile LinkMap;
  std::vector<std::string> Recheck;
  std::optional<Baseline> Earlier;
};

llvm::Expected<Exit> run(int Count, char **Words) {
  std::optional<Options> Chosen;
  if (auto Failure = parseOptions(Count, Words).moveInto(Chosen))
    return Failure;
  if (!Chosen)
    return Exit::Passed;
  return Driver(std::move(*Chosen)).run();
}

} // namespace
} // namespace odrscan

int main(int Count, char **Words) {
  auto Verdict = odrscan::Exit::Unusable;
  if (auto Failure = odrscan::run(Count, Words).moveInto(Verdict))
    odrscan::printError(std::move(Failure));
  return std::to_underlying(Verdict);
}
