#include "analyzer/engine/SharedParse.h"
#include "analyzer/engine/DeclarationReader.h"
#include "analyzer/engine/InputLog.h"
#include "analyzer/engine/MacroCheck.h"
#include "analyzer/engine/Parse.h"
#include "analyzer/record/Entities.h"
#include "index/Codec.h"

using namespace clang;

namespace odrscan::engine {

class SharedParse::Descent {
public:
  Descent(const SharedParse &Owner, const PlanNode &Root,
          std::unique_ptr<FileCache> Cache, std::unique_ptr<Frontend> Created)
      : Owner(Owner), Cache(std::move(Cache)), Front(std::move(Created)),
        Seen(Owner.Input.Top), Inputs(*Front, Seen, /*Command=*/nullptr),
        Read(Front->preprocessor(), Front->files(), &Owner.All.Macros),
        Text(*Front, commandOf(Root), &Read),
        Instances(Text.sema(), Read, Front->files(),
                  Text.recorder().typeParts()),
        Names(Read), All{Front->context(), Read, Names, Instances}, Reader(All),
        SearchPath(outlineOf(Root).Start.SearchPath) {
    Text.recorder().observe(
        [this](const NamedDecl *Instance) { seeInstance(Instance); });
  }

  Attempt run(const PlanNode &Node) {
    const Hash Wanted = outlineOf(Node).Start.SearchPath;
    if (std::exchange(SearchPath, Wanted) != Wanted)
      if (llvm::Error Failure = Front->searchLike(commandOf(Node)))
        return {.Failure = llvm::toString(std::move(Failure))};
    return Node.Leaf ? finishUnit(Node) : addHeaders(Node);
  }

private:
  const ParseCommand &commandOf(const PlanNode &Node) const {
    return Owner.Input.Commands[Node.Units.front()];
  }
  const Outline &outlineOf(const PlanNode &Node) const {
    return Owner.All.Units.at(Node.Units.front());
  }

  /// Parses until \p Pause holds, or fails. Returns the piece in which the last
  /// declaration started.
  PieceID parseUntil(llvm::function_ref<bool(SourceLocation)> Pause) {
    PieceID Last = 0;
    Text.run([&](SourceLocation Next) {
      if (Pause(Next))
        return true;
      Last = Read.pieceAt(Next);
      Instances.setPiece(Last);
      return false;
    });
    return Last;
  }

  /// The failure of \p Node, which must leave the file of \p Culprit to come
  /// with its includer, or else not share it.
  Attempt without(const PlanNode &Node, PieceID Culprit,
                  const std::string &Why) const {
    Attempt Result{.Failure = "the shared headers " + Why};
    const FileKey File = Read.pieces()[Culprit].File;
    const auto Item = std::ranges::find(Node.Headers, File, &Header::File);
    if (File != 0)
      Result.Advice.Order.push_back(
          {Item == Node.Headers.end() ? 0 : (*Item)->Includer, File});
    return Result;
  }

  Attempt addHeaders(const PlanNode &Node) {
    const auto First = static_cast<PieceID>(Read.pieces().size());
    std::string Directives;
    for (const Header *Item : Node.Headers)
      Directives += Item->Directive;
    // The parser stops with the ";" in hand, and so reads nothing beyond it.
    const SourceLocation Stop =
        Front->feed(Node.Macros, Directives + ";", Text.position())
            .getLocWithOffset(-1);
    const PieceID Last =
        parseUntil([Stop](SourceLocation Next) { return Next == Stop; });
    if (Text.position() != Stop || !Front->error().empty())
      return without(Node, Last,
                     "did not parse by themselves: " + Front->error());
    for (PieceID ID = First + 1; ID < Read.pieces().size(); ++ID)
      if (const Piece &Next = Read.pieces()[ID];
          Next.By == Author::Command && Next.StartState != TextState::Neutral &&
          Owner.Disabled != SharingCheck::Macros)
        return without(Node, ID - 1, "left a pragma in force");

    Reader.readText(/*Settled=*/false);
    std::vector<const FunctionDecl *> Made;
    if (!Node.DeferInstances)
      Made = Instances.instantiatePending(Read.addDeferred());
    if (!Front->error().empty())
      return {.Failure = "an instance came too early: " + Front->error(),
              .Advice = {.DeferInstances = true}};
    Text.recorder().digest(Made);
    Read.assignKeys(Owner.All.Guarded);
    return {};
  }

  Attempt finishUnit(const PlanNode &Node) {
    const Outline &Unit = outlineOf(Node);
    Names.focusOn(Order.emplace(Read, Unit));
    if (!Front->feedUnit(commandOf(Node).Source, Node.Macros,
                         Unit.Start.Includes, Text.position()))
      return {.Failure = "its source cannot be read"};

    // Most conflicts show by the end of the includes, long before the unit's.
    parseUntil([this](SourceLocation Next) {
      update();
      return Order->isSettled(Read.pieceAt(Next));
    });
    update();
    Instances.stop();
    if (Front->error().empty())
      Reader.readText(/*Settled=*/false);
    if (std::optional<Attempt> Conflict = check(/*Ended=*/false))
      return std::move(*Conflict);

    Text.run([](SourceLocation) { return false; });
    update();
    Attempt Result;
    if (llvm::Error Failure = Text.finish().moveInto(Result.Records))
      return {.Failure = "it did not parse after the shared headers: " +
                         llvm::toString(std::move(Failure))};
    Reader.readText(/*Settled=*/true);
    if (std::optional<Attempt> Conflict = check(/*Ended=*/true))
      return std::move(*Conflict);
    if (llvm::Error Failure = inputsOf(Unit).moveInto(Result.Inputs))
      return {.Failure = llvm::toString(std::move(Failure))};
    return Result;
  }

  /// Those of the outline, which has the unit's own lookups, and any further
  /// headers that the toolchain reads in another order.
  llvm::Expected<std::vector<std::string>> inputsOf(const Outline &Unit) const {
    if (Inputs.embeds())
      return llvm::createStringError("it embeds a file");
    std::vector<std::string> Result;
    llvm::DenseMap<StringRef, Hash> Outlined;
    for (const InputFile *File : Unit.Inputs) {
      Result.push_back(encode(*File));
      Outlined[File->Path] = File->Content;
    }
    for (const InputFile &File : Inputs.files()) {
      const auto [Known, IsNew] = Outlined.try_emplace(File.Path, File.Content);
      if (Known->second != File.Content)
        return llvm::createStringError(File.Path + " changed during the scan");
      if (IsNew)
        Result.push_back(encode(File));
    }
    return Result;
  }

  void update() {
    Read.assignKeys(Owner.All.Guarded);
    Order->update();
  }

  void seeInstance(const NamedDecl *Instance) {
    const NamedDecl *Pattern =
        isa<FunctionDecl>(Instance)
            ? patternOf(Instance->isImplicit()
                            ? cast<Decl>(Instance->getDeclContext())
                            : Instance)
            : nullptr;
    const PieceID Where = Pattern ? Read.pieceAt(Pattern->getLocation()) : 0;
    if (Read.pieces()[Where].By == Author::Project &&
        !(Order && Order->isSettled(Where)))
      readInstance(All, Instance);
  }

  std::optional<Attempt> check(bool Ended) {
    if (Owner.Disabled != SharingCheck::Macros)
      checkMacros(*Order, Ended);
    if (Owner.Disabled != SharingCheck::Names) {
      Names.check(*Order);
      for (const SourceRange Late : Front->lateAttributes())
        if (!Front->files().inToolchain(Late.getEnd()))
          Order->keep(Read.pieceAt(Late.getBegin()),
                      Read.pieceAt(Late.getEnd()),
                      [] { return "an attribute"; });
    }
    if (Owner.Disabled != SharingCheck::Instances)
      Instances.check(*Order);
    return Order->conflict();
  }

  const SharedParse &Owner;
  std::unique_ptr<FileCache> Cache;
  std::unique_ptr<Frontend> Front;
  InputCache Seen;
  InputLog Inputs;
  Trace Read;
  Parse Text;
  InstanceCheck Instances;
  NameCheck Names;
  Checks All;
  DeclarationReader Reader;
  Hash SearchPath;
  /// In a leaf.
  std::optional<OwnOrder> Order;
};

SharedParse::SharedParse(const Build &Input, const Outlines &All,
                         SharingCheck Disabled)
    : Input(Input), All(All), Disabled(Disabled) {}

SharedParse::~SharedParse() = default;

Attempt SharedParse::run(const PlanNode &Node) {
  if (!Open) {
    const ParseCommand &Command = Input.Commands[Node.Units.front()];
    auto Cache = std::make_unique<FileCache>(Input.Top, Command.Toolchain);
    auto Front = Frontend::create(Command, Frontend::Input::Fed, *Cache);
    if (!Front)
      return {.Failure = llvm::toString(Front.takeError())};
    Open = std::make_unique<Descent>(*this, Node, std::move(Cache),
                                     std::move(*Front));
  }
  return Open->run(Node);
}

} // namespace odrscan::engine
