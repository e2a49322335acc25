#include "analyzer/engine/Lone.h"
#include "analyzer/engine/InputLog.h"
#include "analyzer/engine/Parse.h"
#include "analyzer/evidence/EvidenceCollector.h"
#include "index/Codec.h"
#include "llvm/Support/BuryPointer.h"
#include "llvm/Support/FileSystem.h"

namespace odrscan::engine {

Attempt parseAlone(const Build &Input, UnitID ID,
                   const EvidenceRequest *Request) {
  const ParseCommand &Command = Input.Commands[ID];
  if (!llvm::sys::fs::exists(Command.Source))
    return {.Failure = "its source does not exist",
            .Missing = Command.Record.Source};
  FileCache Cache(Input.Top, Command.Toolchain);
  auto Front = Frontend::create(Command, Frontend::Input::Whole, Cache);
  if (!Front)
    return {.Failure = llvm::toString(Front.takeError())};
  InputCache Seen(Input.Top);
  const InputLog Inputs(**Front, Seen, &Command);
  std::optional<EvidenceCollector> Collector;
  if (Request)
    Collector.emplace((*Front)->compiler(), (*Front)->files());
  auto Unit = std::make_unique<Parse>(**Front, Command, nullptr);

  Attempt Result;
  if (llvm::Error Failure = Unit->finish().moveInto(Result.Records))
    Result.Failure = llvm::toString(std::move(Failure));
  else if (Collector)
    Result.Evidences = Collector->collect(Unit->recorder(), *Request);
  for (const InputFile &File : Inputs.files())
    Result.Inputs.push_back(encode(File));
  Result.Missing = Inputs.missing();
  llvm::BuryPointer(std::move(Unit));
  llvm::BuryPointer(std::move(*Front));
  return Result;
}

} // namespace odrscan::engine
