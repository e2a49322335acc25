#include "analyzer/engine/Frontend.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/FileSystem.h"
#include <map>

using namespace clang;

namespace odrscan::engine {
namespace {

/// HeaderSearch remembers each name's folder by its position in the search
/// path, and has no call to forget that when the path is replaced. An explicit
/// instantiation may name the private member.
void forgetLookups(HeaderSearch &Search);
template <auto Member> struct LookupCacheAccess {
  friend void forgetLookups(HeaderSearch &Search) { (Search.*Member).clear(); }
};
template struct LookupCacheAccess<&HeaderSearch::LookupFileCache>;

/// Makes __FILE__ the stored path of its file, however that was spelled and
/// wherever it is checked out.
class StableFileMacro : public PPCallbacks {
public:
  StableFileMacro(LangOptions &Language, Files &Sources)
      : Language(Language), Sources(Sources) {
    Language.MacroPrefixMap = {{Sources.root().directory() + "/", ""}};
  }

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    const SourceFile &Entered = Sources.fileOf(File);
    if (Reason != LexedFileChangeReason::EnterFile || Entered.Toolchain)
      return;
    const SourceManager &Manager = Sources.sources();
    const StringRef Spelled =
        Manager.getFilename(Manager.getLocForStartOfFile(File));
    if (Spelled != Sources.root().directory() + "/" + Entered.Path)
      Language.MacroPrefixMap[Spelled.str()] = Entered.Path;
  }

private:
  LangOptions &Language;
  Files &Sources;
};

/// Such a pragma could make an error of a warning that the build's compiler
/// does not have. And once there is one, Clang looks up the state of each
/// warning by its location.
void ignoreDiagnosticPragmas(Preprocessor &PP) {
  for (const StringRef Namespace : {"GCC", "clang"}) {
    EmptyPragmaHandler Namesake("diagnostic");
    PP.RemovePragmaHandler(Namespace, &Namesake);
  }
}

bool readArguments(CompilerInvocation &Invocation, const ParseCommand &Command,
                   DiagnosticConsumer &Errors) {
  std::vector<const char *> Words;
  for (const auto *Part : {&Command.Dialect, &Command.Preprocessor})
    for (const std::string &Word : *Part)
      Words.push_back(Word.c_str());
  Words.push_back(Command.Source.c_str());
  DiagnosticOptions Options;
  DiagnosticsEngine Diagnostics(DiagnosticIDs::create(), Options, &Errors,
                                /*ShouldOwnClient=*/false);
  return CompilerInvocation::CreateFromArgs(Invocation, Words, Diagnostics);
}

Hash hashSearchPath(const HeaderSearchOptions &Options) {
  Hash State = 0;
  for (const HeaderSearchOptions::Entry &Folder : Options.UserEntries)
    State = combine(State, hashText(Folder.Path), Folder.Group);
  return State;
}

/// Takes the macros and forced includes out of \p Invocation, as directives.
std::optional<Prologue> withhold(CompilerInvocation &Invocation,
                                 StringRef Directory) {
  PreprocessorOptions &Options = Invocation.getPreprocessorOpts();
  bool Plain = Options.MacroIncludes.empty();
  std::map<std::string, std::string> Macros;
  for (const auto &[Word, Undefined] : std::exchange(Options.Macros, {})) {
    const auto [Head, Body] = StringRef(Word).split('=');
    Plain &=
        !Body.ends_with("\\") && Body.find_first_of("\r\n") == StringRef::npos;
    const StringRef Name = Head.split('(').first;
    std::string &Text = Macros[Name.str()];
    Text = ("#undef " + Name + "\n").str();
    if (!Undefined)
      Text +=
          ("#define " + Head + " " + (Head == Word ? "1" : Body) + "\n").str();
  }
  Prologue Result{.SearchPath =
                      hashSearchPath(Invocation.getHeaderSearchOpts())};
  for (auto &[Name, Text] : Macros)
    Result.Macros.push_back({hashText(Name), std::move(Text)});
  for (const std::string &Name : std::exchange(Options.Includes, {})) {
    // The command's folder is searched first.
    SmallString<256> Local(Name);
    llvm::sys::path::make_absolute(Directory, Local);
    Result.Includes +=
        "#include \"" +
        (llvm::sys::fs::exists(Local) ? Local.str().str() : Name) + "\"\n";
  }
  return Plain ? std::optional(std::move(Result)) : std::nullopt;
}

} // namespace

class Frontend::Messages : public DiagnosticConsumer {
public:
  void HandleDiagnostic(DiagnosticsEngine::Level Level,
                        const Diagnostic &Info) override {
    if (Info.getID() == diag::warn_attribute_precede_definition)
      LateAttributes.emplace_back(Info.getLocation());
    else if (Info.getID() == diag::note_previous_definition && Text.empty() &&
             !LateAttributes.empty())
      LateAttributes.back().setBegin(Info.getLocation());
    if (Level < DiagnosticsEngine::Error || !Text.empty())
      return;
    SmallString<256> Message;
    Info.FormatDiagnostic(Message);
    if (Info.getID() == diag::err_module_not_found)
      Message = "named modules are not supported";
    Text = Message.str();
    if (!Sources)
      return;
    Text = Sources->root().scrub(Text);
    if (const Place At = Sources->placeOf(Info.getLocation()); At.Line != 0)
      Text = At.File + ":" + std::to_string(At.Line) + ":" +
             std::to_string(At.Column) + ": " + Text;
  }

  Files *Sources = nullptr;
  std::vector<SourceRange> LateAttributes;
  std::string Text;
};

FileCache::FileCache(const Root &Top, const ToolchainHeaders &Toolchain)
    : Manager(llvm::makeIntrusiveRefCnt<FileManager>(
          FileSystemOptions(), hideDuplicateHeaders(Toolchain))),
      Catalog(Top, Toolchain) {}

FileCache::~FileCache() = default;

Frontend::Frontend() : Errors(std::make_unique<Messages>()) {}

Frontend::~Frontend() = default;

llvm::Expected<std::unique_ptr<Frontend>>
Frontend::create(const ParseCommand &Command, Input Mode, FileCache &Cache) {
  if (const auto Failure = llvm::sys::fs::set_current_path(Command.Directory))
    return llvm::createStringError("cannot enter its folder '" +
                                   Command.Record.Directory +
                                   "': " + Failure.message());
  std::unique_ptr<Frontend> Self(new Frontend);
  auto Invocation = std::make_shared<CompilerInvocation>();
  if (!readArguments(*Invocation, Command, *Self->Errors))
    return llvm::createStringError(Self->error());

  Invocation->getDiagnosticOpts().IgnoreWarnings = true;
  Invocation->getDiagnosticOpts().ErrorLimit = 1;
  Invocation->getLangOpts().SpellChecking = false;
  // Or __TIME__ would differ between any two parses.
  Invocation->getPreprocessorOpts().SourceDateEpoch = 0;
  if (Mode == Input::Fed)
    Self->Withheld = withhold(*Invocation, Command.Directory);

  Self->Compiler = std::make_unique<CompilerInstance>(std::move(Invocation));
  CompilerInstance &Compiler = *Self->Compiler;
  Compiler.setVirtualFileSystem(Cache.Manager->getVirtualFileSystemPtr());
  Compiler.createDiagnostics(Self->Errors.get(), /*ShouldOwnClient=*/false);
  Compiler.getDiagnostics().setSeverity(diag::warn_attribute_precede_definition,
                                        diag::Severity::Remark, {});
  Compiler.getDiagnostics().setSuppressSystemWarnings(false);
  Compiler.setFileManager(Cache.Manager);
  // A mapped file would change under the parser if it were edited.
  Compiler.setSourceManager(llvm::makeIntrusiveRefCnt<SourceManager>(
      Compiler.getDiagnostics(), *Cache.Manager,
      /*UserFilesAreVolatile=*/true));
  SourceManager &Manager = Compiler.getSourceManager();
  Self->Sources = std::make_unique<Files>(Manager, Cache.Catalog);
  Self->Errors->Sources = Self->Sources.get();
  if (!Compiler.createTarget())
    return llvm::createStringError(Self->error());
  Compiler.createPreprocessor(TU_Complete);
  Preprocessor &PP = Compiler.getPreprocessor();
  PP.getBuiltinInfo().initializeBuiltins(PP.getIdentifierTable(),
                                         PP.getLangOpts());
  ignoreDiagnosticPragmas(PP);
  PP.addPPCallbacks(std::make_unique<StableFileMacro>(Compiler.getLangOpts(),
                                                      *Self->Sources));
  if (Mode == Input::Fed)
    Manager.setMainFileID(
        Manager.createFileID(llvm::MemoryBuffer::getMemBuffer(";\n", "<fed>")));
  else if (!Compiler.InitializeSourceManager(
               Compiler.getFrontendOpts().Inputs[0]))
    return llvm::createStringError(Self->error());
  Self->Sources->setUnitSource(Manager.getMainFileID());
  return Self;
}

Preprocessor &Frontend::preprocessor() { return Compiler->getPreprocessor(); }

const std::string &Frontend::error() const { return Errors->Text; }

ArrayRef<SourceRange> Frontend::lateAttributes() const {
  return Errors->LateAttributes;
}

ASTContext &Frontend::context() { return Compiler->getASTContext(); }

SourceLocation Frontend::feed(ArrayRef<CommandMacro> Macros, StringRef Text,
                              SourceLocation From) {
  std::string Whole;
  for (const CommandMacro &Macro : Macros)
    Whole += Macro.Directives;
  Whole += Text;
  SourceManager &Manager = Compiler->getSourceManager();
  const FileID File =
      Manager.createFileID(llvm::MemoryBuffer::getMemBufferCopy(Whole, "<fed>"),
                           SrcMgr::C_User, 0, 0, From);
  preprocessor().EnterSourceFile(File, nullptr, From);
  return Manager.getLocForEndOfFile(File);
}

bool Frontend::feedUnit(StringRef Path, ArrayRef<CommandMacro> Macros,
                        StringRef Text, SourceLocation From) {
  const OptionalFileEntryRef Source =
      Compiler->getFileManager().getOptionalFileRef(Path, /*OpenFile=*/true);
  if (!Source)
    return false;
  // Lookups from this file expect its entry to exist.
  preprocessor().getHeaderSearchInfo().getFileInfo(*Source);
  preprocessor().markIncluded(*Source);
  const FileID File =
      Compiler->getSourceManager().createFileID(*Source, From, SrcMgr::C_User);
  if (preprocessor().EnterSourceFile(File, nullptr, From))
    return false;
  Sources->setUnitSource(File);
  feed(Macros, Text, From);
  return true;
}

llvm::Error Frontend::searchLike(const ParseCommand &Command) {
  CompilerInvocation Invocation;
  if (!readArguments(Invocation, Command, *Errors))
    return llvm::createStringError(error());
  HeaderSearch &Search = preprocessor().getHeaderSearchInfo();
  // Search refers to these options, and indexes their list of folders.
  Compiler->getHeaderSearchOpts() = Invocation.getHeaderSearchOpts();
  ApplyHeaderSearchOptions(Search, Compiler->getHeaderSearchOpts(),
                           Compiler->getLangOpts(),
                           Compiler->getTarget().getTriple());
  forgetLookups(Search);
  return llvm::Error::success();
}

} // namespace odrscan::engine
