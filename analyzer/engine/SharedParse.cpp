#include "analyzer/engine/SharedParse.h"
#include "analyzer/engine/Activities.h"
#include "analyzer/engine/ArgumentLookups.h"
#include "analyzer/engine/DeclarationReader.h"
#include "analyzer/engine/Headroom.h"
#include "analyzer/engine/InputLog.h"
#include "analyzer/engine/MacroCheck.h"
#include "analyzer/engine/Parse.h"
#include "analyzer/record/Entities.h"
#include "index/Codec.h"
#include "clang/Sema/Sema.h"

using namespace clang;

namespace odrscan::engine {

class SharedParse::Descent {
public:
  Descent(const SharedParse &Owner, const Portion &Root,
          std::unique_ptr<FileCache> Cache, std::unique_ptr<Frontend> Created)
      : Owner(Owner), Cache(std::move(Cache)), Front(std::move(Created)),
        Seen(Owner.Input.Top), Inputs(*Front, Seen, /*Command=*/nullptr),
        Read(Front->preprocessor(), Front->files(), &Owner.All.Macros),
        Text(*Front, commandOf(Root), &Read),
        Instances(Text.sema(), Read, Front->files(),
                  Text.recorder().typeParts()),
        Names(Read), Extras(Text.sema(), Front->files()),
        All{Front->context(), Read, Names, Instances, Extras}, Reader(All),
        SearchPath(outlineOf(Root).Start.SearchPath) {
    Text.recorder().observe(
        [this](const NamedDecl *Instance) { seeInstance(Instance); });
    watchInstances(Text.sema(), [this](const Decl *D) {
      if (const auto *Tag = dyn_cast<TagDecl>(D))
        Extras.completed(Tag);
      else if (const auto *Function = dyn_cast<FunctionDecl>(D);
               Function && isEager(Function))
        Eager.push_back(Function);
    });
    watchArgumentLookups([this](DeclarationName Name,
                                ArrayRef<Expr *> Arguments, ADLResult &Found) {
      Instances.searched(Name, Arguments);
      Extras.searched(Name, Arguments, Found);
    });
  }

  Attempt run(const Portion &Node) {
    const Hash Wanted = outlineOf(Node).Start.SearchPath;
    if (std::exchange(SearchPath, Wanted) != Wanted)
      if (llvm::Error Failure = Front->searchLike(commandOf(Node)))
        return {.Failure = llvm::toString(std::move(Failure))};
    return Node.Kind == Portion::Rest ? finishUnit(Node) : addHeaders(Node);
  }

private:
  const ParseCommand &commandOf(const Portion &Node) const {
    return Owner.Input.Commands[Node.Unit];
  }
  const Outline &outlineOf(const Portion &Node) const {
    return Owner.All.Units.at(Node.Unit);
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
      Extras.setInToolchain(Read.pieces()[Last].By == Author::Toolchain);
      return false;
    });
    return Last;
  }

  /// The failure of \p Node, which must leave the file of \p Culprit to come
  /// with its includer, or else not share it.
  Attempt without(const Portion &Node, PieceID Culprit,
                  const std::string &Why) const {
    Attempt Result{.Failure = "the shared headers " + Why};
    const FileKey File = Read.pieces()[Culprit].File;
    FileKey Includer = 0;
    for (const Hash Signature : Node.Headers)
      if (const Header &Item = Owner.All.Headers.at(Signature);
          Item.File == File)
        Includer = Item.Includer;
    if (File != 0)
      Result.Advice.Order.push_back({Includer, File});
    return Result;
  }

  /// Returns the failure, if there is one.
  std::optional<Attempt> parseHeaders(const Portion &Node,
                                      ArrayRef<CommandMacro> Defines,
                                      ArrayRef<Hash> Signatures) {
    const auto First = static_cast<PieceID>(Read.pieces().size());
    std::string Directives;
    for (const Hash Signature : Signatures)
      Directives += Owner.All.Headers.at(Signature).Directive;
    // The parser stops with the ";" in hand, and so reads nothing beyond it.
    const SourceLocation Stop =
        Front->feed(Defines, Directives + ";", Text.position())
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
    return std::nullopt;
  }

  Attempt tooEarly(Deferral Kind) const {
    return {.Failure = "an instance came too early: " + Front->error(),
            .Advice = {.DeferInstances = true,
                       .NoExtras = Kind == Deferral::Library}};
  }

  /// What the library's text asks for is instantiated apart from the rest, so
  /// that an extra leaves no work for a unit's end.
  std::optional<Attempt> addLibrary(const Portion &Node) {
    if (Node.HasExtras)
      Extras.start();
    Sema &Semantics = Text.sema();
    const auto Pending = std::exchange(Semantics.PendingInstantiations, {});
    const auto Tables = std::exchange(Semantics.VTableUses, {});
    if (std::optional<Attempt> Failure =
            parseHeaders(Node, Node.Macros, Node.Library)) {
      Failure->Advice.NoExtras = Extras.isActive();
      return Failure;
    }
    Extras.setInToolchain(true);
    Instances.instantiateAll(Read.addDeferred(Deferral::Library));
    if (!Front->error().empty())
      return tooEarly(Deferral::Library);
    llvm::append_range(Semantics.PendingInstantiations, Pending);
    llvm::append_range(Semantics.VTableUses, Tables);
    return std::nullopt;
  }

  Attempt addHeaders(const Portion &Node) {
    ArrayRef<CommandMacro> Defines = Node.Macros;
    if (!Node.Library.empty()) {
      if (std::optional<Attempt> Failure = addLibrary(Node))
        return std::move(*Failure);
      Defines = {};
    }
    if (std::optional<Attempt> Failure =
            parseHeaders(Node, Defines, Node.Headers))
      return std::move(*Failure);

    Reader.readText(/*Settled=*/false);
    Extras.setInToolchain(false);
    std::vector<const FunctionDecl *> Made;
    if (!Node.DeferInstances)
      Made = Instances.instantiatePending(Read.addDeferred(Deferral::Headers));
    if (!Front->error().empty())
      return tooEarly(Deferral::Headers);
    Text.recorder().digest(Made);
    readEagerInstances();
    Extras.digest();
    makeHeadroom(Front->context());
    Read.assignKeys(Owner.All.Guarded);
    return {};
  }

  Attempt finishUnit(const Portion &Node) {
    const Outline &Unit = outlineOf(Node);
    Names.focusOn(Order.emplace(Read, Unit));
    Extras.focusOn(*Order);
    Macros.emplace(*Order, Owner.All);
    if (!Front->feedUnit(commandOf(Node).Source, Node.Macros,
                         Unit.Start.Includes, Text.position()))
      return {.Failure = "its source cannot be read"};

    // Most conflicts show by the end of the includes, long before the unit's.
    parseUntil([this](SourceLocation Next) {
      update();
      return Order->isSettled(Read.pieceAt(Next));
    });
    update();
    if (Front->error().empty())
      Reader.readText(/*Settled=*/false);
    Instances.stop();
    if (std::optional<Attempt> Conflict = check(/*Ended=*/false))
      return std::move(*Conflict);

    parseUntil([](SourceLocation) { return false; });
    update();
    Attempt Result;
    if (llvm::Error Failure = Text.finish().moveInto(Result.Records))
      return {.Failure = "it did not parse after the shared headers: " +
                         llvm::toString(std::move(Failure)),
              .Advice = {.NoExtras = Extras.isActive()}};
    Reader.readText(/*Settled=*/true);
    readEagerInstances();
    for (const NamedDecl *D : Text.recorder().linked())
      Extras.linked(D);
    Instances.emitted(Text.recorder().linked());
    if (std::optional<Attempt> Conflict = check(/*Ended=*/true))
      return std::move(*Conflict);
    if (llvm::Error Failure = inputsOf(Unit).moveInto(Result.Inputs))
      return {.Failure = llvm::toString(std::move(Failure))};
    return Result;
  }

  /// Those of the outline, which has the unit's own lookups. Any other header
  /// has made no difference.
  llvm::Expected<std::vector<std::string>> inputsOf(const Outline &Unit) const {
    if (Inputs.embeds())
      return llvm::createStringError("it embeds a file");
    std::vector<std::string> Result;
    llvm::DenseMap<StringRef, Hash> Outlined;
    for (const InputFile *File : Unit.Inputs) {
      Result.push_back(encode(*File));
      Outlined[File->Path] = File->Content;
    }
    for (const InputFile &File : Inputs.files())
      if (Outlined.lookup_or(File.Path, File.Content) != File.Content)
        return llvm::createStringError(File.Path + " changed during the scan");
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
        (Extras.isActive() || !(Order && Order->isSettled(Where))))
      readInstance(All, Instance);
  }

  void readEagerInstances() {
    for (const FunctionDecl *Function : std::exchange(Eager, {}))
      seeInstance(Function);
  }

  std::optional<Attempt> check(bool Ended) {
    if (Owner.Disabled != SharingCheck::Macros)
      Macros->advance(Ended);
    if (Owner.Disabled != SharingCheck::Names) {
      Names.check(*Order);
      Extras.check(*Order);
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
  ExtraCheck Extras;
  Checks All;
  DeclarationReader Reader;
  /// Instances that may have been made for their type or value alone, so that
  /// the recorder never comes to them.
  std::vector<const FunctionDecl *> Eager;
  Hash SearchPath;
  /// In a leaf.
  std::optional<OwnOrder> Order;
  std::optional<MacroCheck> Macros;
};

SharedParse::SharedParse(const Build &Input, const Outlines &All,
                         SharingCheck Disabled)
    : Input(Input), All(All), Disabled(Disabled) {}

SharedParse::~SharedParse() = default;

Attempt SharedParse::run(const Portion &Node) {
  if (!Open) {
    const ParseCommand &Command = Input.Commands[Node.Unit];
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
