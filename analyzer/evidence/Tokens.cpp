#include "analyzer/evidence/Tokens.h"
#include "analyzer/evidence/Anatomy.h"
#include "analyzer/evidence/Decorations.h"
#include "analyzer/evidence/Hints.h"
#include "analyzer/evidence/PreprocessorLog.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace odrscan {
namespace {

using Locations = llvm::ArrayRef<SourceLocation>;

std::string spellingAt(SourceLocation At, const PreprocessorLog &Log) {
  if (std::string Embedded = Log.embedAt(At); !Embedded.empty())
    return Embedded;
  const Preprocessor &PP = Log.preprocessor();
  llvm::SmallString<32> Buffer;
  return PP.getSpelling(PP.getSourceManager().getSpellingLoc(At), Buffer).str();
}

class TokenReader {
public:
  TokenReader(const Anatomy &Parts, llvm::DenseSet<SourceLocation> Hints,
              PreprocessorLog &Log)
      : Parts(Parts), Hints(std::move(Hints)), Log(Log),
        Builder(Log.builder()) {
    for (const Assertion &Check : Parts.Assertions)
      AssertionEnds[Check.Range.getBegin()] = Check.Range.getEnd();
  }

  std::vector<SeenToken> read(Locations Rest) {
    while (!Rest.empty())
      Rest = Rest.drop_front(readNext(Rest));
    return std::move(Tokens);
  }

private:
  /// Returns how many tokens it took.
  size_t readNext(Locations Rest) {
    const auto End = AssertionEnds.find(Rest.front());
    if (End != AssertionEnds.end())
      if (const auto *Last = llvm::find(Rest, End->second); Last != Rest.end())
        return readAssertion(Rest, Last - Rest.begin() + 1);
    for (const Expansion *Use : Log.makersOf(Rest.front()))
      if (Use->CallsToolchain)
        return readToolchainCall(*Use, madeBy(*Use, Rest));
    readPlain(Rest.front());
    if (isHint(Rest.front()))
      Tokens.back().Role = TokenRole::Decoration;
    return 1;
  }

  bool isHint(SourceLocation At) const {
    return Hints.contains(At) ||
           llvm::any_of(Parts.VectorHints, [&](SourceRange Range) {
             return Builder.sources().isPointWithin(At, Range.getBegin(),
                                                    Range.getEnd());
           });
  }

  size_t readAssertion(Locations Rest, size_t Size) {
    Tokens.push_back(standIn(Rest.take_front(Size), TokenRole::Assertion));
    const bool EndsStatement =
        Size < Rest.size() && spellingAt(Rest[Size], Log) == ";";
    return EndsStatement ? Size + 1 : Size;
  }

  /// Reads the expansion as the call that a unit without the macro sees.
  size_t readToolchainCall(const Expansion &Use, Locations Made) {
    SeenToken Name = standIn(Made, TokenRole::ToolchainMacro);
    Name.Text = Builder.text(Use.Name);
    Tokens.push_back(Name);
    addPunctuation("(");
    for (const std::vector<Token> &Argument : Use.Arguments) {
      if (&Argument != &Use.Arguments.front() && !Argument.empty())
        addPunctuation(",");
      for (llvm::ArrayRef<Token> Rest = Argument; !Rest.empty();)
        Rest = Rest.drop_front(readArgument(Rest, Made));
    }
    addPunctuation(")");
    return Made.size();
  }

  size_t readArgument(llvm::ArrayRef<Token> Rest, Locations Made) {
    const SourceLocation At = Rest.front().getLocation();
    const Expansion *Inner = Log.expansionAt(At);
    if (Inner == nullptr || Inner->CallsToolchain) {
      const auto *Parsed = llvm::find_if(
          Made, [&](SourceLocation Copy) { return isCopyOf(Copy, At); });
      readPlain(Parsed == Made.end() ? At : *Parsed);
      return 1;
    }
    const Locations FirstCopy = madeBy(*Inner, Made.drop_until([&](auto Loc) {
      return llvm::is_contained(Log.makersOf(Loc), Inner);
    }));
    for (const SourceLocation Loc : FirstCopy)
      readPlain(Loc);
    const auto *Last = llvm::find_if(Rest, [&](const Token &Part) {
      return Part.getLocation() == Inner->Range.getEnd();
    });
    return Last == Rest.end() ? 1 : Last - Rest.begin() + 1;
  }

  void readPlain(SourceLocation At) {
    SeenToken Seen{.Text = Builder.text(spellingAt(At, Log)),
                   .Written = Builder.markOf(At),
                   .Macros = macrosOf(At)};
    if (Parts.LocalNames.contains(At)) {
      Seen.Role = TokenRole::LocalName;
    } else if (const auto Use = Parts.LocalUses.find(At);
               Use != Parts.LocalUses.end()) {
      Seen.Role = TokenRole::LocalUse;
      Seen.Detail = Use->second;
    } else if (Parts.EmptyStatements.contains(At)) {
      Seen.Role = TokenRole::Decoration;
    } else if (isSourcePosition(At, Log)) {
      Seen.Role = TokenRole::Position;
    }
    Tokens.push_back(Seen);
  }

  void addPunctuation(llvm::StringRef Text) {
    Tokens.push_back(
        {.Text = Builder.text(Text), .Written = Tokens.back().Written});
  }

  /// One token for all of \p Made. Source positions do not count in its hash.
  SeenToken standIn(Locations Made, TokenRole Role) {
    Hash Digest = 0;
    for (const SourceLocation At : Made)
      if (!isSourcePosition(At, Log))
        Digest = combine(Digest, hashText(spellingAt(At, Log)));
    return {0, Role, static_cast<uint32_t>(Digest),
            Builder.markOf(Made.front()), macrosOf(Made)};
  }

  /// Those that made a token come before those that only passed it on.
  uint32_t macrosOf(Locations Made) {
    llvm::SetVector<TextID, std::vector<TextID>> Names;
    for (const SourceLocation At : Made)
      for (const SourceLocation Step : {originOf(At), At})
        for (const Expansion *Use : Log.makersOf(Step))
          Names.insert(Builder.text(Use->Name));
    return Builder.macroList(Names.takeVector());
  }

  SourceLocation originOf(SourceLocation At) const {
    while (Builder.sources().isMacroArgExpansion(At))
      At = Builder.sources().getImmediateSpellingLoc(At);
    return At;
  }

  Locations madeBy(const Expansion &Use, Locations Rest) {
    return Rest.take_while([&](SourceLocation At) {
      return llvm::is_contained(Log.makersOf(At), &Use);
    });
  }

  /// Whether \p Copy is the token \p Original, passed on as an argument.
  bool isCopyOf(SourceLocation Copy, SourceLocation Original) const {
    while (Copy != Original && Builder.sources().isMacroArgExpansion(Copy))
      Copy = Builder.sources().getImmediateSpellingLoc(Copy);
    return Copy == Original;
  }

  const Anatomy &Parts;
  llvm::DenseSet<SourceLocation> Hints;
  PreprocessorLog &Log;
  ContextBuilder &Builder;
  llvm::DenseMap<SourceLocation, SourceLocation> AssertionEnds;
  std::vector<SeenToken> Tokens;
};

} // namespace

bool isSourcePosition(SourceLocation At, PreprocessorLog &Log) {
  static constexpr std::array<llvm::StringRef, 7> Macros = {
      "__FILE__", "__FILE_NAME__", "__BASE_FILE__", "__LINE__",
      "__DATE__", "__TIME__",      "__TIMESTAMP__"};
  const Makers Made = Log.makersOf(At);
  if (Made.empty())
    return false;
  if (llvm::any_of(Made, [](const Expansion *Use) {
        return llvm::is_contained(Macros, Use->Name);
      }))
    return true;
  // The # operator makes a new token, which does not remember __LINE__.
  const SourceManager &Sources = Log.builder().sources();
  return Sources.isWrittenInScratchSpace(Sources.getSpellingLoc(At)) &&
         spellingAt(At, Log) ==
             '"' + std::to_string(Sources.getPresumedLineNumber(At)) + '"';
}

std::vector<SeenToken> readTokens(const NamedDecl &Definition, Locations Parsed,
                                  const Anatomy &Parts, PreprocessorLog &Log) {
  std::vector<SeenToken> Tokens =
      TokenReader(Parts, findHints(Definition, Parsed), Log).read(Parsed);
  markDecorations(Tokens, Log.builder().context().Texts);
  return Tokens;
}

} // namespace odrscan
