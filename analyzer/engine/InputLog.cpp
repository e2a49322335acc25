#include "analyzer/engine/InputLog.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace odrscan::engine {

class InputLog::Callbacks : public PPCallbacks {
public:
  Callbacks(InputLog &Log, Files &Sources, InputCache &Cache,
            const ParseCommand *Command)
      : Log(Log), Sources(Sources), Cache(Cache) {
    if (Command)
      Along.emplace(*Command);
  }

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override {
    const SourceFile &Entered = Sources.fileOf(File);
    if (Reason == LexedFileChangeReason::EnterFile && Entered.Key != 0)
      read(Entered, Sources.sources().getBufferData(File));
  }

  void InclusionDirective(SourceLocation At, const Token &Keyword,
                          StringRef Name, bool Angled, CharSourceRange,
                          OptionalFileEntryRef File, StringRef, StringRef,
                          const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    if (!File && Log.Missing.empty())
      Log.Missing = Sources.root().scrub(Name);
    lookUp(At, Name, Angled,
           Keyword.getIdentifierInfo()->getPPKeywordID() == tok::pp_include);
  }

  void HasInclude(SourceLocation At, StringRef Name, bool Angled,
                  OptionalFileEntryRef, SrcMgr::CharacteristicKind) override {
    lookUp(At, Name, Angled, /*Plain=*/false);
  }

  void EmbedDirective(SourceLocation At, StringRef Name, bool Angled,
                      OptionalFileEntryRef File,
                      const LexEmbedParametersResult &) override {
    HasEmbed(At, Name, Angled, File);
  }

  void HasEmbed(SourceLocation At, StringRef Name, bool Angled,
                OptionalFileEntryRef File) override {
    Log.Embeds = true;
    lookUp(At, Name, Angled, /*Plain=*/false);
    if (File)
      if (const auto Bytes =
              Sources.sources().getFileManager().getBufferForFile(*File))
        read(Sources.describe(File), (*Bytes)->getBuffer());
  }

private:
  void read(const SourceFile &File, StringRef Text) {
    const auto [Known, IsNew] = Cache.Contents.try_emplace(File.Key);
    if (IsNew)
      Known->second = portableHash(Sources.root(), Text);
    Log.Read.try_emplace(File.Key, InputFile{File.Path, Known->second});
  }

  /// A \p Plain #include stops at a file beside its includer.
  void lookUp(SourceLocation At, StringRef Name, bool Angled, bool Plain) {
    const SourceManager &Manager = Sources.sources();
    const FileID Includer = Manager.getFileID(Manager.getExpansionLoc(At));
    const OptionalFileEntryRef Entry = Manager.getFileEntryRefForID(Includer);
    const FileKey Key = Sources.fileOf(Includer).Key;
    const StringRef Beside = Entry && !Angled ? Entry->getDir().getName() : "";
    if (!Along ||
        !Seen.insert(combine(Key, hashText(Beside), hashText(Name), Plain))
             .second)
      return;
    HeaderLookup Wanted{.Name = Name.str(), .Searched = false};
    if (llvm::sys::path::is_absolute(Name)) {
      Wanted.Name = llvm::sys::path::filename(Name);
      // As it is written, since a link on the way may come to lead elsewhere.
      Wanted.Folder =
          Sources.root().relative(llvm::sys::path::parent_path(Name));
    } else {
      if (!Beside.empty())
        Wanted.Folder = Cache.Headers.stored(Beside);
      Wanted.Searched = !Plain || Cache.Headers.find(Wanted, *Along) == 0;
    }
    Wanted.Found = Cache.Headers.find(Wanted, *Along);
    Log.Read[Key].Lookups.push_back(std::move(Wanted));
  }

  InputLog &Log;
  Files &Sources;
  InputCache &Cache;
  std::optional<SearchPath> Along;
  llvm::DenseSet<Hash> Seen;
};

InputLog::InputLog(Frontend &Front, InputCache &Cache,
                   const ParseCommand *Command) {
  Front.preprocessor().addPPCallbacks(
      std::make_unique<Callbacks>(*this, Front.files(), Cache, Command));
}

} // namespace odrscan::engine
