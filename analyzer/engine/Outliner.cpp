#include "analyzer/engine/Outliner.h"
#include "analyzer/engine/Directives.h"
#include "analyzer/engine/InputLog.h"
#include "analyzer/engine/Sketch.h"
#include "analyzer/engine/Trace.h"
#include "analyzer/engine/Workers.h"
#include "index/Codec.h"
#include "clang/Lex/Preprocessor.h"
#include <map>

using namespace clang;

namespace odrscan::engine {
namespace {

/// What a worker keeps from one unit to the next.
class Outliner {
public:
  explicit Outliner(const Build &Input) : Input(Input) {}

  std::optional<Sketch> sketch(UnitID ID) {
    const ParseCommand &Command = Input.Commands[ID];
    Caches &Shared = ByToolchain
                         .try_emplace(Command.Toolchain.Private, Input.Top,
                                      Command.Toolchain)
                         .first->second;
    auto Created = Frontend::create(Command, Frontend::Input::Fed, Shared.Seen);
    if (!Created) {
      llvm::consumeError(Created.takeError());
      return std::nullopt;
    }
    Frontend &Front = **Created;
    const std::optional<Prologue> &Start = Front.prologue();
    if (!Start)
      return std::nullopt;
    Preprocessor &PP = Front.preprocessor();
    Trace Read(PP, Front.files(), /*Watched=*/nullptr);
    const InputLog Inputs(Front, Shared.Inputs, &Command);
    Shared.Directives.serve(Front, Read);
    PP.setTokenWatcher([&Read](const Token &Next) { Read.see(Next); });
    PP.EnterMainSourceFile();
    Token Next{};
    PP.Lex(Next);
    if (!Front.feedUnit(Command.Source, Start->Macros, Start->Includes,
                        Next.getLocation()))
      return std::nullopt;
    while (Next.isNot(tok::eof) && Front.error().empty())
      PP.Lex(Next);
    if (!Front.error().empty())
      return std::nullopt;
    Sketch Result = sketchUnit(*Start, Read, PP, Sent);
    for (const InputFile &File : Inputs.files())
      if (Sent.insert(Result.Inputs.emplace_back(hashText(encode(File))))
              .second)
        Result.NewInputs.push_back(File);
    return Result;
  }

private:
  struct Caches {
    Caches(const Root &Top, const ToolchainHeaders &Toolchain)
        : Seen(Top, Toolchain), Directives(Seen), Inputs(Top) {}
    FileCache Seen;
    DirectiveCache Directives;
    InputCache Inputs;
  };

  const Build &Input;
  std::map<std::vector<std::string>, Caches> ByToolchain;
  llvm::DenseSet<Hash> Sent;
};

void addSketch(Outlines &All, UnitID ID, Sketch Unit) {
  for (Step &New : Unit.NewSteps) {
    for (const MacroWrite &Write : New.Writes) {
      All.Macros[Write.Name] |= New.By != Author::Toolchain;
      if (New.By == Author::Toolchain && Write.Value != MacroWrite::Undefined)
        if (auto &Files = All.Definers[Write.Name];
            !llvm::is_contained(Files, New.Carrier))
          Files.push_back(New.Carrier);
    }
    const Hash Key = New.id();
    All.Steps.try_emplace(Key, std::move(New));
  }
  for (Header &New : Unit.NewHeaders) {
    const Hash Key = New.Signature;
    All.Headers.try_emplace(Key, std::move(New));
  }
  for (InputFile &New : Unit.NewInputs) {
    const Hash Key = hashText(encode(New));
    All.Inputs.try_emplace(Key, std::move(New));
  }
  All.ToolchainModes.insert_range(Unit.ToolchainModes);
  All.Guarded.insert_range(Unit.Guarded);
  Outline &Made = All.Units[ID];
  Made = {.Start = std::move(Unit.Start),
          .Order = std::move(Unit.Order),
          .SourceBytes = Unit.SourceBytes};
  for (const Hash Key : Unit.Steps)
    Made.Steps.push_back(&All.Steps.at(Key));
  for (const Hash Key : Unit.Headers)
    Made.Headers.push_back(&All.Headers.at(Key));
  for (const Hash Key : Unit.Inputs)
    Made.Inputs.push_back(&All.Inputs.at(Key));
}

} // namespace

llvm::Expected<Outlines> outlineUnits(const Build &Input, ArrayRef<UnitID> IDs,
                                      const ScanOptions &Options) {
  Outlines All;
  Outliner Worker(Input);
  // Each job is one chain of tasks, and so one process. If that dies, the rest
  // of its units are left for another pass.
  for (std::vector<UnitID> Left = IDs.vec(); !Left.empty();) {
    std::vector<Task> Chains(Left.size());
    for (TaskID ID = Options.Jobs; ID < Left.size(); ++ID)
      Chains[ID].Parent = ID - Options.Jobs;
    std::vector<bool> Ran(Left.size());
    const auto Work = [&](const Request &Next) {
      return encode(Worker.sketch(Left[Next.ID]));
    };
    if (llvm::Error Failure =
            Workers(Options, Work)
                .run(std::move(Chains),
                     [&](TaskID Task,
                         const TaskResult &Result) -> llvm::Expected<bool> {
                       Ran[Task] = true;
                       if (Result.Died)
                         return false;
                       auto Unit = decode<std::optional<Sketch>>(Result.Bytes);
                       if (!Unit)
                         return Unit.takeError();
                       if (std::optional<Sketch> &Made = *Unit)
                         addSketch(All, Left[Task], std::move(*Made));
                       return true;
                     }))
      return Failure;
    std::vector<UnitID> Rest;
    for (const auto &[Task, ID] : llvm::enumerate(Left))
      if (!Ran[Task])
        Rest.push_back(ID);
    Left = std::move(Rest);
  }
  return All;
}

} // namespace odrscan::engine
