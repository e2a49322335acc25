#include "analyzer/commands/Translate.h"
#include "analyzer/commands/ChangeFlags.h"
#include "analyzer/commands/Compiler.h"
#include "analyzer/commands/Dialect.h"
#include "analyzer/commands/Options.h"
#include "analyzer/commands/Preprocessor.h"
#include "analyzer/commands/Source.h"
#include "index/Patterns.h"
#include <map>

namespace odrscan {
using namespace clang::options;
namespace {

/// The first input that is named like C or C++, or nothing.
llvm::StringRef firstSourceOf(const Command &Run, llvm::ArrayRef<Flag> Flags) {
  if (llvm::is_contained(Run.Arguments, "-c"))
    for (const Flag &F : Flags)
      if (F.is(OPT_INPUT) &&
          classifySource(F.Value, "", Run.program()).Lang != Language::Other)
        return F.Value;
  return "";
}

class Translator {
public:
  Translator(const Root &Top, const Settings &Chosen, PathCache &Paths)
      : Top(Top), Chosen(Chosen), Paths(Paths) {}

  void notePrecompiledHeader(const Command &Run) {
    const auto Names = [](llvm::StringRef Word) {
      return Word.ends_with(".gch") || Word.ends_with(".pch");
    };
    if (llvm::none_of(Run.Arguments, Names))
      return;
    const auto Flags = llvm::expectedToOptional(flagsOf(Run));
    if (Flags && sourceOf(Run, *Flags).Header)
      Precompiled[outputOf(Run, *Flags, Paths)] = Run.File;
  }

  ParseCommand translate(Command Run) {
    ParseCommand Result{.Directory = Run.Directory, .Source = Run.File};
    Unit &Record = Result.Record;
    Record.Source = Top.relative(Paths.real("/", Run.File));
    Record.Directory = Top.relative(Run.Directory);
    Record.Output = Top.relative(Run.Output);
    for (const FlagChange &Change : Chosen.Flags)
      if (liesUnder(Record.Source, Change.Paths))
        changeFlags(Run.Arguments, Change, Top, DriverFlags);
    for (const std::string &Word : Run.Arguments)
      Record.Arguments.push_back(Top.scrub(Word));
    if (llvm::Error E = fill(Run, Result)) {
      Record.State = UnitState::Failed;
      Record.Reason = Top.scrub(llvm::toString(std::move(E)));
    }
    exclude(Record);
    return Result;
  }

private:
  using DialectKey =
      std::tuple<Words, Language, std::vector<Words>, std::optional<GccMode>>;

  /// Even a unit that would fail can be excluded.
  bool exclude(Unit &Record) const {
    for (const Exclusion &Entry : Chosen.Exclusions)
      if (liesUnder(Record.Source, Entry.Paths)) {
        Record.State = UnitState::Skipped;
        Record.Reason =
            ("excluded by " + SettingsFile + ": " + Entry.Reason).str();
        return true;
      }
    return false;
  }

  llvm::Expected<std::vector<Flag>> flagsOf(const Command &Run) {
    if (Run.Arguments.empty())
      return llvm::createStringError("its command is empty");
    return DriverFlags.read(llvm::ArrayRef(Run.Arguments).drop_front());
  }

  llvm::Error fill(const Command &Run, ParseCommand &Into) {
    llvm::Expected<std::vector<Flag>> Flags = flagsOf(Run);
    if (!Flags)
      return Flags.takeError();
    const SourceKind Kind = sourceOf(Run, *Flags);
    Unit &Record = Into.Record;
    Record.Output = Top.relative(outputOf(Run, *Flags, Paths));
    Record.Lang = Kind.Lang;
    if (!Kind.isSource() && !firstSourceOf(Run, *Flags).empty())
      return llvm::createStringError("its command compiles '" +
                                     firstSourceOf(Run, *Flags) + "' instead");
    if (Kind.Lang == Language::Other) {
      Record.State = UnitState::Skipped;
      Record.Reason =
          "it is " + (Kind.isSource() ? Kind.Name : "neither C nor C++");
      return llvm::Error::success();
    }
    if (exclude(Record))
      return llvm::Error::success();
    if (!Run.Problem.empty())
      return llvm::createStringError(Run.Problem);
    if (Kind.Module)
      return llvm::createStringError("named modules are not supported");
    if (llvm::is_contained({"cl", "cl.exe", "clang-cl"}, Run.program()))
      return llvm::createStringError("MSVC's options are not supported");
    return fillWords(Run, std::move(*Flags), Into);
  }

  llvm::Error fillWords(const Command &Run, std::vector<Flag> Flags,
                        ParseCommand &Into) {
    CompileOptions Options = sortOptions(Flags, Run.Directory, Paths);
    Into.Record.Optimized = Options.Optimized;
    Into.Record.Configuration = Options.Configuration;
    Into.NoImplicitTemplates = Options.NoImplicitTemplates;

    const Language Lang = Into.Record.Lang;
    const Compiler &Named = compilerOf(Run, Lang, Options.Selection);
    if (!Named.Problem.empty())
      return llvm::createStringError(Named.Problem);
    const bool NamedClang = Run.program().contains("clang");
    // The rules know the compiler only by this name.
    if (Named.IsClang && !NamedClang)
      Into.Record.Arguments.front() = Lang == Language::C ? "clang" : "clang++";
    llvm::Expected<const Dialect &> Made =
        dialectOf(Named, Lang, Options, !Named.IsClang && !NamedClang);
    if (!Made)
      return Made.takeError();
    Into.Dialect = Made->Frontend;
    Into.Toolchain = Named.Headers;
    Into.Dropped = std::move(Options.Dropped);
    llvm::append_range(Into.Dropped, Made->Dropped);

    llvm::append_range(Flags,
                       llvm::cantFail(FrontendFlags.read(Made->Preprocessor)));
    if (llvm::Error E =
            preprocessorWords(Flags, Run.Directory, Precompiled, Paths)
                .moveInto(Into.Preprocessor))
      return E;
    llvm::append_range(Into.Preprocessor, Named.Search);
    return llvm::Error::success();
  }

  const Compiler &compilerOf(const Command &Run, Language Lang,
                             const Words &Selection) {
    std::string Name = Run.Arguments.front();
    if (Name.contains('/'))
      Name = Paths.named(Run.Directory, Name);
    const auto [Entry, New] = Compilers.try_emplace({Name, Lang, Selection});
    if (New)
      Entry->second = askCompiler(Run.Directory, Name, Lang, Selection);
    return Entry->second;
  }

  llvm::Expected<const Dialect &> dialectOf(const Compiler &Named,
                                            Language Lang,
                                            const CompileOptions &Options,
                                            bool IsGcc) {
    const auto Mode = IsGcc ? std::optional(Options.Gcc) : std::nullopt;
    DialectKey Key(Named.Defaults, Lang, Options.Driver, Mode);
    if (const auto Known = Dialects.find(Key); Known != Dialects.end())
      return Known->second;
    Words Defaults = Named.Defaults;
    if (Mode)
      llvm::append_range(Defaults, Mode->defaults());
    llvm::Expected<Dialect> Made = makeDialect(Defaults, Options.Driver, Lang);
    if (!Made)
      return Made.takeError();
    if (Mode)
      Mode->applyTo(Made->Frontend, Options.Optimized);
    return Dialects[std::move(Key)] = std::move(*Made);
  }

  const Root &Top;
  const Settings &Chosen;
  PathCache &Paths;
  FlagReader DriverFlags{ClangOption};
  FlagReader FrontendFlags{CC1Option};
  PrecompiledHeaders Precompiled;
  std::map<std::tuple<std::string, Language, Words>, Compiler> Compilers;
  std::map<DialectKey, Dialect> Dialects;
};

auto identity(const ParseCommand &Parse) {
  const Unit &U = Parse.Record;
  return std::tie(U.Source, U.Output, U.Arguments, U.Directory);
}

} // namespace

std::vector<ParseCommand> translateCompiles(llvm::ArrayRef<Command> Compiles,
                                            const Root &Top,
                                            const Settings &Chosen,
                                            PathCache &Paths) {
  Translator Worker(Top, Chosen, Paths);
  for (const Command &Run : Compiles)
    Worker.notePrecompiledHeader(Run);
  std::vector<ParseCommand> Result;
  Result.reserve(Compiles.size());
  for (const Command &Run : Compiles)
    Result.push_back(Worker.translate(Run));
  std::ranges::sort(Result, {}, identity);
  Result.erase(std::ranges::unique(Result, {}, identity).begin(), Result.end());
  return Result;
}

} // namespace odrscan
