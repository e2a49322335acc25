#include "analyzer/engine/Trace.h"
#include "analyzer/engine/VersionHeader.h"
#include "clang/Lex/MacroInfo.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"
#include <utility>

using namespace clang;

namespace odrscan::engine {
namespace {

StringRef wordOf(const Token &Word) {
  if (Word.isLiteral())
    return {Word.getLiteralData(), Word.getLength()};
  const IdentifierInfo *Name =
      Word.isAnnotation() || Word.is(tok::raw_identifier)
          ? nullptr
          : Word.getIdentifierInfo();
  return Name ? Name->getName() : StringRef();
}

/// Whether \p Name is that of a header which the C++ library offers to its
/// users, and which adds nothing to their objects.
bool isLibraryHeader(StringRef Name) {
  return Name.find_first_of("./") == StringRef::npos &&
         !Name.starts_with("_") && Name != "iostream" && Name != "cassert";
}

Hash hashMacro(const MacroInfo *Definition) {
  if (!Definition)
    return MacroWrite::Undefined;
  Hash State = combine(Definition->isFunctionLike(), Definition->isVariadic(),
                       Definition->getNumParams());
  for (const Token &Word : Definition->tokens()) {
    const IdentifierInfo *Name = Word.getIdentifierInfo();
    const int Parameter = Name ? Definition->getParameterNum(Name) : -1;
    const StringRef Text = wordOf(Word);
    const Hash Spelling = Parameter >= 0 ? Parameter
                          : Text.empty() ? std::to_underlying(Word.getKind())
                                         : hashText(Text);
    // Spaces show when a macro's result is made into a string.
    State = combine(State, (Spelling * 2) + Word.hasLeadingSpace());
  }
  return State;
}

} // namespace

class Trace::Callbacks : public PPCallbacks {
public:
  explicit Callbacks(Trace &Self) : Self(Self) {}

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation At) override {
    if (Reason == LexedFileChangeReason::EnterFile)
      Self.enter(File);
    else
      Self.startPiece(Self.InclusionOf.lookup(File), offsetOf(At));
  }

  void FileSkipped(const FileEntryRef &, const Token &Name,
                   SrcMgr::CharacteristicKind) override {
    Self.startPiece(Self.Current->Inclusion, offsetOf(Name.getLocation()));
  }

  void InclusionDirective(SourceLocation, const Token &Keyword, StringRef Name,
                          bool Angled, CharSourceRange,
                          OptionalFileEntryRef File, StringRef, StringRef,
                          const Module *, bool,
                          SrcMgr::CharacteristicKind) override {
    Piece &Includer = *Self.Current;
    const SourceFile &Found = Self.Sources.describe(File);
    Includer.Includes = Found.Key;
    Includer.Effects = combine(Includer.Effects, Found.Key);
    if (Self.Watched || !File ||
        Keyword.getIdentifierInfo()->getPPKeywordID() != tok::pp_include)
      return;
    Includer.IncludesLibrary =
        Found.Toolchain && Angled && isLibraryHeader(Name);
    if (Includer.By == Author::Toolchain && !Includer.IncludesLibrary)
      return;
    // By custom, these are parts of their includer that cannot stand alone.
    if (llvm::is_contained({".def", ".inc", ".inl", ".ipp", ".tcc"},
                           llvm::sys::path::extension(Name)))
      return;
    // An #include_next in the header needs it to be found by the search path.
    Includer.Directive = Angled
                             ? ("#include <" + Name + ">\n").str()
                             : ("#include \"" + File->getName() + "\"\n").str();
  }

  void HasInclude(SourceLocation, StringRef, bool, OptionalFileEntryRef File,
                  SrcMgr::CharacteristicKind) override {
    Self.Current->Effects = combine(Self.Current->Effects, File.has_value());
  }

  void MacroExpands(const Token &Name, const MacroDefinition &Definition,
                    SourceRange, const MacroArgs *) override {
    const IdentifierInfo *Identifier = Name.getIdentifierInfo();
    Self.read(Identifier);
    if (!Definition.getMacroInfo()->isBuiltinMacro())
      return;
    Self.Asking = true;
    if (Identifier->isStr("__COUNTER__"))
      Self.Current->CounterEnd = Self.PP.getCounterValue() + 1;
    else if (Identifier->isStr("__INCLUDE_LEVEL__") ||
             Identifier->isStr("__BASE_FILE__"))
      Self.Current->Rooted = true;
  }

  void MacroDefined(const Token &Name,
                    const MacroDirective *Directive) override {
    Self.change(Name.getIdentifierInfo(), Directive->getMacroInfo());
  }

  void MacroUndefined(const Token &Name, const MacroDefinition &,
                      const MacroDirective *) override {
    Self.change(Name.getIdentifierInfo(), nullptr);
  }

  void PragmaDirective(SourceLocation, PragmaIntroducerKind) override {
    Self.endPragma();
    Self.Pragma.emplace();
  }

private:
  uint32_t offsetOf(SourceLocation At) const {
    return Self.Sources.sources().getDecomposedExpansionLoc(At).second;
  }

  Trace &Self;
};

Trace::Trace(Preprocessor &PP, Files &Sources, const MacroNames *Watched)
    : PP(PP), Sources(Sources), Watched(Watched) {
  PP.setPreprocessToken(true);
  PP.addPPCallbacks(std::make_unique<Callbacks>(*this));
}

void Trace::enter(FileID File) {
  const SourceFile &Entered = Sources.fileOf(File);
  const auto Next = static_cast<PieceID>(Pieces.size());
  InclusionOf[File] = Inclusions.size();
  Inclusions.push_back(
      {.ID = File,
       .File = &Entered,
       .From = Current && Current->Includes != 0 ? std::optional(Next - 1)
                                                 : std::nullopt,
       .First = FirstPieceOf.try_emplace(Entered.Key, Next).second});
  startPiece(Inclusions.size() - 1, 0);
}

void Trace::startPiece(uint32_t Index, uint32_t Offset) {
  endPragma();
  const Hash Surroundings = State.current();
  if (Current)
    Current->EndState = Surroundings;
  Inclusion &Entered = Inclusions[Index];
  Entered.Pieces.emplace_back(Offset, Pieces.size());
  Current = &Pieces.emplace_back();
  Current->File = Entered.File->Key;
  if (!Entered.File->Toolchain)
    Current->By = Author::Project;
  else if (Current->File == 0 && Entered.ID != PP.getPredefinesFileID())
    Current->By = Author::Command;
  Current->Inclusion = Index;
  Current->StartState = Surroundings;
  Current->CounterStart = Current->CounterEnd = PP.getCounterValue();
}

PieceID Trace::addDeferred(Deferral Kind) {
  const uint32_t Index = Current->Inclusion;
  startPiece(Index, ~0U);
  Current->Deferred = Kind;
  startPiece(Index, ~0U);
  return Pieces.size() - 2;
}

bool Trace::see(const Token &Next) {
  if (PP.getTokenCount() == ParserTokens) {
    seeInDirective(Next);
    return false;
  }
  ParserTokens = PP.getTokenCount();
  Defining = false;
  endPragma();
  if (Current->By == Author::Project)
    State.add(Next);
  if (!Next.isAnnotation())
    read(Next.getIdentifierInfo());
  return true;
}

void Trace::seeInDirective(const Token &Next) {
  if (Next.is(tok::eod)) {
    Defining = false;
    endPragma();
    return;
  }
  if (Defining || Next.isAnnotation() || Next.is(tok::raw_identifier))
    return;
  if (Pragma)
    if (const StringRef Word = wordOf(Next); !Word.empty())
      Pragma->push_back(Word);
  const IdentifierInfo *Identifier = Next.getIdentifierInfo();
  if (!Identifier)
    return;
  if (std::exchange(Asking, false) && Current->By == Author::Project &&
      Identifier->getName().starts_with("__") &&
      (Identifier->getTokenID() != tok::identifier ||
       Identifier->hasRevertedTokenIDToIdentifier()))
    TestedKeywords.insert(Identifier);
  const tok::PPKeywordKind Keyword = Identifier->getPPKeywordID();
  Defining = Keyword == tok::pp_define || Keyword == tok::pp_undef;
  read(Identifier);
}

void Trace::endPragma() {
  if (!Pragma)
    return;
  const SmallVector<StringRef> Words = std::move(*Pragma);
  Pragma.reset();
  if (Words.size() == 2 && Words[0].ends_with("_macro")) {
    const IdentifierInfo *Name = PP.getIdentifierInfo(Words[1].trim('"'));
    if (Words[0] == "pop_macro")
      change(Name, PP.getMacroInfo(Name));
    else
      read(Name);
  } else if (Current->By == Author::Project) {
    State.addPragma(Words);
  }
}

void Trace::read(const IdentifierInfo *Identifier) {
  if (!Identifier)
    return;
  const Hash Name = hashText(Identifier->getName());
  const bool ByToolchain = Current->By == Author::Toolchain;
  if (Watched) {
    const auto Found = Watched->find(Name);
    if (Found == Watched->end() || (ByToolchain && !Found->second))
      return;
  } else if (ByToolchain &&
             Macros.lookup(Name).seenBy(Author::Toolchain) == 0) {
    return;
  }
  noteRead(Identifier, Name);
}

void Trace::readIfDefined(Hash Name) {
  if (Macros.lookup(Name).seenBy(Author::Toolchain) > MacroWrite::Undefined)
    noteRead(nullptr, Name);
}

void Trace::noteRead(const IdentifierInfo *Identifier, Hash Name) {
  Macro &Entry = Macros[Name];
  const auto Here = static_cast<PieceID>(Pieces.size() - 1);
  if (std::exchange(Entry.LastPiece, Here) == Here)
    return;
  const Hash Value = Entry.seenBy(Current->By);
  Current->Reads.push_back({Identifier, Name, Value});
  if (!Watched && Value == 0 && Current->By == Author::Project)
    Current->Misses.push_back(Name);
}

void Trace::change(const IdentifierInfo *Identifier,
                   const MacroInfo *Definition) {
  const MacroWrite Write{hashText(Identifier->getName()),
                         hashMacro(Definition)};
  Macro &Entry = Macros[Write.Name];
  Entry.LastPiece = Pieces.size() - 1;
  Entry.apply(Write, Current->By);
  Current->Writes.push_back(Write);
  Current->Effects = combine(Current->Effects, Write.Name, Write.Value);
}

void Trace::assignKeys(const llvm::DenseSet<FileKey> &Guarded) {
  for (; Keyed < Pieces.size(); ++Keyed) {
    Piece &Next = Pieces[Keyed];
    Next.Key = Next.Carrier = Next.File;
    const Inclusion &Entered = Inclusions[Next.Inclusion];
    if (Entered.From && isVersionHeader(*Entered.File))
      Next.Key = Next.Carrier = Pieces[*Entered.From].File;
    if (Next.By != Author::Project)
      continue;
    if (Entered.From && !(Entered.First && Guarded.contains(Next.File))) {
      Next.Key = combine(Next.Key, Pieces[*Entered.From].Key);
      if (const Piece &Includer = Pieces[*Entered.From]; Includer.File != 0)
        Next.Carrier = Includer.Carrier;
    }
    Next.Key = combine(
        Next.Key, llvm::partition_point(Entered.Pieces, [this](auto Entry) {
                    return Entry.second < Keyed;
                  }) - Entered.Pieces.begin());
  }
}

PieceID Trace::pieceAt(SourceLocation At) const {
  if (At.isInvalid())
    return 0;
  const auto [File, Offset] = Sources.sources().getDecomposedExpansionLoc(At);
  const Inclusion &Entered = Inclusions[InclusionOf.lookup(File)];
  if (Entered.File->Toolchain)
    return FirstPieceOf.lookup(Entered.File->Key);
  return std::prev(llvm::partition_point(
                       Entered.Pieces,
                       [Offset](auto Entry) { return Entry.first <= Offset; }))
      ->second;
}

} // namespace odrscan::engine
