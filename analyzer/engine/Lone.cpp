#include "analyzer/engine/Lone.h"
#include "analyzer/engine/Parse.h"
#include "analyzer/evidence/EvidenceCollector.h"
#include "llvm/Support/BuryPointer.h"

namespace odrscan::engine {

Attempt parseAlone(const Build &Input, UnitID ID,
                   const EvidenceRequest *Request) {
  const ParseCommand &Command = Input.Commands[ID];
  FileCache Cache(Input.Top, Command.Toolchain);
  auto Front = Frontend::create(Command, Frontend::Input::Whole, Cache);
  if (!Front)
    return {.Failure = llvm::toString(Front.takeError())};
  std::optional<EvidenceCollector> Collector;
  if (Request)
    Collector.emplace((*Front)->compiler(), (*Front)->files());
  auto Unit = std::make_unique<Parse>(**Front, Command, nullptr);

  Attempt Result;
  if (llvm::Error Failure = Unit->finish().moveInto(Result.Records))
    Result.Failure = llvm::toString(std::move(Failure));
  else if (Collector)
    Result.Evidences = Collector->collect(Unit->recorder(), *Request);
  llvm::BuryPointer(std::move(Unit));
  llvm::BuryPointer(std::move(*Front));
  return Result;
}

} // namespace odrscan::engine
