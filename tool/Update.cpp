#include "tool/Update.h"
#include "analyzer/Build.h"
#include "index/Database.h"
#include "report/Report.h"
#include "tool/Indexer.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/MemoryBuffer.h"
#include <set>

namespace odrscan {
namespace {

llvm::Expected<Build> readBuilds(const Options &Chosen) {
  std::vector<std::string> Files;
  for (const std::string &Path : Chosen.Builds)
    if (auto Failure = findCommandsFile(Path).moveInto(Files.emplace_back()))
      return Failure;
  return readBuild(Files, Chosen.Root);
}

void judge(Analysis &Result, Console &Log) {
  Result.Findings = Log.pass("applying the rules", [&] {
    return applyRules(Result.Index, *Result.Links);
  });
}

void keepSources(Analysis &Result, const Root &Top) {
  std::set<std::string> Paths = {".odrscan.yaml"};
  for (const Finding &Each : Result.Findings) {
    Paths.insert(Each.At.File);
    for (const Side &One : Each.Sides)
      Paths.insert(One.At.File);
    for (const Cause &One : Each.Causes)
      Paths.insert(One.At.File);
  }
  for (const std::string &Path : Paths)
    if (const auto Text =
            llvm::MemoryBuffer::getFile(realPath(Top.directory(), Path)))
      Result.Index.Sources.push_back({Path, (*Text)->getBuffer().str()});
}

} // namespace

llvm::Expected<std::unique_ptr<Analysis>>
analyzeBuild(const Options &Chosen, Console &Log,
             llvm::function_ref<llvm::Error()> Starting) {
  auto Input =
      Log.pass("reading the build", [&] { return readBuilds(Chosen); });
  if (!Input)
    return Input.takeError();
  // From here on, no earlier result is left to be taken for this scan's.
  if (Chosen.Run != Subcommand::Dump)
    if (auto Failure = Log.pass("opening the database",
                                [&] { return beginScan(Chosen.Database); }))
      return Failure;
  if (auto Failure = Starting())
    return Failure;

  auto Result = std::make_unique<Analysis>();
  Result->Index.MadeBy = {ODRSCAN_VERSION, LLVM_VERSION_STRING};
  Indexer Scan(*Input, Chosen.Scan, Log, Result->Index);
  if (auto Failure = Scan.parse())
    return Failure;
  if (Chosen.Run == Subcommand::Dump)
    return Result;
  if (auto Failure = Scan.complete().moveInto(Result->Links))
    return Failure;
  judge(*Result, Log);
  keepSources(*Result, Input->Top);
  if (auto Failure = Log.pass("storing", [&] {
        return storeSnapshot(Chosen.Database, Result->Index);
      }))
    return Failure;
  return Result;
}

llvm::Expected<std::unique_ptr<Analysis>> analyzeDatabase(const Options &Chosen,
                                                          Console &Log) {
  auto Result = std::make_unique<Analysis>();
  if (auto Failure = Log.pass("loading the database", [&] {
        return loadSnapshot(Chosen.Database).moveInto(Result->Index);
      }))
    return Failure;
  if (Chosen.Run == Subcommand::Dump)
    return Result;
  Result->Links = Log.pass("replaying links", [&] {
    return std::make_unique<LinkModel>(Result->Index);
  });
  judge(*Result, Log);
  return Result;
}

} // namespace odrscan
