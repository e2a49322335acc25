#include "analyzer/evidence/PreprocessorLog.h"
#include "analyzer/record/Embeds.h"
#include "clang/Lex/MacroArgs.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace odrscan {
namespace {

std::string valueOf(const MacroInfo &Macro, const Preprocessor &PP) {
  std::string Text;
  if (Macro.isFunctionLike()) {
    llvm::SmallVector<llvm::StringRef> Names;
    for (const IdentifierInfo *Parameter : Macro.params())
      Names.push_back(Parameter->getName());
    Text = "(" + llvm::join(Names, ", ") + ")";
  }
  for (const Token &Part : Macro.tokens()) {
    if (!Text.empty() && Part.hasLeadingSpace())
      Text += ' ';
    Text += PP.getSpelling(Part);
  }
  return Text;
}

std::vector<std::vector<Token>> tokensOf(const MacroArgs &Arguments) {
  std::vector<std::vector<Token>> Result;
  for (unsigned I = 0; I < Arguments.getNumMacroArguments(); ++I) {
    const Token *First = Arguments.getUnexpArgument(I);
    Result.emplace_back(First, First + MacroArgs::getArgLength(First));
  }
  return Result;
}

/// The text from \p At to the end of its line, with continued lines joined.
std::string restOfLine(SourceLocation At, const SourceManager &Sources) {
  const auto [File, Offset] = Sources.getDecomposedSpellingLoc(At);
  llvm::StringRef Rest = Sources.getBufferData(File).substr(Offset);
  std::string Text;
  for (bool Continued = true; Continued;) {
    llvm::StringRef Line;
    std::tie(Line, Rest) = Rest.split('\n');
    Line = Line.trim();
    Continued = Line.consume_back("\\");
    Text += Line;
  }
  return Text;
}

} // namespace

PreprocessorLog::PreprocessorLog(Preprocessor &PP, Files &Places)
    : PP(PP), Builder(Places, PP.getLangOpts()) {}

Makers PreprocessorLog::makersOf(SourceLocation At) {
  if (!At.isMacroID())
    return {};
  const SourceManager &Sources = Builder.sources();
  const FileID Chunk = Sources.getFileID(At);
  if (const auto Known = KnownMakers.find(Chunk); Known != KnownMakers.end())
    return Known->second;
  const SrcMgr::ExpansionInfo &Info =
      Sources.getSLocEntry(Chunk).getExpansion();
  Makers Result = makersOf(Info.getExpansionLocStart());
  if (Info.isMacroArgExpansion()) {
    for (const Expansion *Inner : makersOf(Info.getSpellingLoc()))
      if (!llvm::is_contained(Result, Inner))
        Result.push_back(Inner);
  } else if (const Expansion *Own = expansionAt(Info.getExpansionLocStart())) {
    Result.push_back(Own);
  }
  return KnownMakers[Chunk] = Result;
}

std::vector<TextID> PreprocessorLog::macrosIn(Spot Begin, uint32_t EndLine) {
  llvm::SetVector<TextID, std::vector<TextID>> Names;
  const Spot End{Begin.Inclusion, EndLine};
  for (auto It = NamesByLine.lower_bound(Begin);
       It != NamesByLine.end() && It->first <= End; ++It)
    Names.insert(Builder.text(It->second));
  return Names.takeVector();
}

Spot PreprocessorLog::packingAt(SourceLocation At) const {
  const auto After = llvm::partition_point(Packings, [&](const auto &Entry) {
    return Builder.sources().isBeforeInTranslationUnit(Entry.first, At);
  });
  return After == Packings.begin() ? Spot() : std::prev(After)->second;
}

TextID PreprocessorLog::nameOf(const Token &Name) {
  return Builder.text(Name.getIdentifierInfo()->getName());
}

void PreprocessorLog::LexedFileChanged(FileID File,
                                       LexedFileChangeReason Reason,
                                       SrcMgr::CharacteristicKind, FileID,
                                       SourceLocation) {
  if (Reason == LexedFileChangeReason::EnterFile)
    Builder.enterFile(File);
}

void PreprocessorLog::EmbedDirective(
    SourceLocation At, StringRef, bool, OptionalFileEntryRef File,
    const LexEmbedParametersResult &Parameters) {
  Embeds[At] = embeddedText(PP, File, Parameters);
  // Clang evaluates a limit as it does a condition.
  for (const TextID Name : std::exchange(Pending, {}).Expanded)
    NamesByLine.emplace(
        Builder.spotOf(At),
        PP.getIdentifierInfo(Builder.context().Texts[Name])->getName());
}

void PreprocessorLog::MacroDefined(const Token &Name,
                                   const MacroDirective *Directive) {
  Builder.context().Macros.push_back(
      {nameOf(Name), Builder.text(valueOf(*Directive->getMacroInfo(), PP)),
       true, Builder.spotOf(Name.getLocation())});
}

void PreprocessorLog::MacroUndefined(const Token &Name, const MacroDefinition &,
                                     const MacroDirective *) {
  Builder.context().Macros.push_back(
      {nameOf(Name), 0, false, Builder.spotOf(Name.getLocation())});
}

void PreprocessorLog::MacroExpands(const Token &Name,
                                   const MacroDefinition &Macro,
                                   SourceRange Range,
                                   const MacroArgs *Arguments) {
  if (PP.isParsingIfOrElifDirective()) {
    Pending.Expanded.push_back(nameOf(Name));
    return;
  }
  Files &Places = Builder.files();
  Expansion &Use = Expansions.emplace_back();
  Use.Name = Name.getIdentifierInfo()->getName();
  Use.Range = Range;
  if (Arguments != nullptr) {
    const SourceFile &Home =
        Places.fileAt(Macro.getMacroInfo()->getDefinitionLoc());
    Use.CallsToolchain =
        Home.Toolchain && !Home.Path.empty() &&
        !Places.inToolchain(Places.sources().getSpellingLoc(Range.getBegin()));
    if (Use.CallsToolchain)
      Use.Arguments = tokensOf(*Arguments);
  }
  ByName[Name.getLocation()] = &Use;
  NamesByLine.emplace(Builder.spotOf(Name.getLocation()), Use.Name);
}

void PreprocessorLog::Defined(const Token &Name, const MacroDefinition &,
                              SourceRange) {
  Pending.Tested.push_back(nameOf(Name));
}

void PreprocessorLog::addCondition(SourceLocation At, bool Holds) {
  Pending.At = Builder.spotOf(At);
  Pending.Holds = Holds;
  if (!Pending.Expanded.empty() || Pending.Tested.size() > 1)
    Pending.Text = Builder.text(restOfLine(At, Builder.sources()));
  OpenGroups.back().push_back(Builder.context().Conditions.size());
  Builder.context().Conditions.push_back(std::exchange(Pending, {}));
}

void PreprocessorLog::If(SourceLocation At, SourceRange,
                         ConditionValueKind Value) {
  OpenGroups.emplace_back();
  addCondition(At, Value == CVK_True);
}

void PreprocessorLog::Elif(SourceLocation At, SourceRange,
                           ConditionValueKind Value, SourceLocation) {
  if (Value != CVK_NotEvaluated && !OpenGroups.empty())
    addCondition(At, Value == CVK_True);
}

void PreprocessorLog::Ifdef(SourceLocation At, const Token &Name,
                            const MacroDefinition &Macro) {
  OpenGroups.emplace_back();
  Elifdef(At, Name, Macro);
}

void PreprocessorLog::Ifndef(SourceLocation At, const Token &Name,
                             const MacroDefinition &Macro) {
  OpenGroups.emplace_back();
  Elifndef(At, Name, Macro);
}

void PreprocessorLog::Elifdef(SourceLocation At, const Token &Name,
                              const MacroDefinition &Macro) {
  Pending.Tested.push_back(nameOf(Name));
  addCondition(At, static_cast<bool>(Macro));
}

void PreprocessorLog::Elifndef(SourceLocation At, const Token &Name,
                               const MacroDefinition &Macro) {
  Pending.Tested.push_back(nameOf(Name));
  addCondition(At, !Macro);
}

void PreprocessorLog::Endif(SourceLocation At, SourceLocation) {
  if (OpenGroups.empty())
    return;
  for (const size_t Position : OpenGroups.back())
    Builder.context().Conditions[Position].EndLine = Builder.spotOf(At).Line;
  OpenGroups.pop_back();
}

void PreprocessorLog::SourceRangeSkipped(SourceRange Range,
                                         SourceLocation EndAt) {
  const Spot Opening = Builder.spotOf(Range.getBegin());
  const uint32_t Closing = Builder.spotOf(EndAt).Line;
  if (Opening.Line + 1 < Closing && !Builder.files().inToolchain(EndAt))
    Builder.context().Dropped.push_back(
        {{Opening.Inclusion, Opening.Line + 1}, Closing - 1});
}

void PreprocessorLog::PragmaDirective(SourceLocation At, PragmaIntroducerKind) {
  static const llvm::Regex Known(R"(^(# *pragma|_Pragma *\( *")[[:space:]]*)"
                                 R"((pack|push_macro|pop_macro) *\(([^)]*)\))");
  const std::string Line = restOfLine(At, Builder.sources());
  static const llvm::Regex BitFields(
      R"(^(# *pragma|_Pragma *\( *"))"
      R"([[:space:]]*ms_struct[[:space:]]+(on|off|reset))");
  llvm::SmallVector<llvm::StringRef> Parts;
  if (BitFields.match(Line, &Parts))
    Builder.context().Macros.push_back({Builder.text("#pragma ms_struct"), 0,
                                        Parts[2] == "on", Builder.spotOf(At)});
  if (!Known.match(Line, &Parts))
    return;
  const llvm::StringRef Arguments = Parts[3].trim(" \t\"\\");
  if (Parts[2] == "pack")
    changePacking(At, Arguments);
  else if (Parts[2] == "push_macro")
    pushMacro(Builder.text(Arguments));
  else
    popMacro(Builder.text(Arguments), At);
}

void PreprocessorLog::pushMacro(TextID Name) {
  const auto History = llvm::reverse(Builder.context().Macros);
  const auto Last = llvm::find_if(
      History, [Name](const MacroChange &Past) { return Past.Name == Name; });
  PushedMacros[Name].push_back(Last == History.end() ? MacroChange{Name}
                                                     : *Last);
}

void PreprocessorLog::popMacro(TextID Name, SourceLocation At) {
  llvm::SmallVector<MacroChange, 1> &Saved = PushedMacros[Name];
  if (!Saved.empty())
    Builder.context().Macros.emplace_back(Saved.pop_back_val()).At =
        Builder.spotOf(At);
}

void PreprocessorLog::changePacking(SourceLocation At,
                                    llvm::StringRef Arguments) {
  Spot InForce = Packings.empty() ? Spot() : Packings.back().second;
  if (Arguments.starts_with("push"))
    PushedPackings.push_back(InForce);
  if (Arguments.starts_with("pop")) {
    if (!PushedPackings.empty()) {
      InForce = PushedPackings.back();
      PushedPackings.pop_back();
    }
  } else if (Arguments != "push") {
    InForce = Arguments.empty() ? Spot() : Builder.spotOf(At);
  }
  Packings.emplace_back(At, InForce);
  // Causes ask for the packing at a spot as they ask for a macro.
  Builder.context().Macros.push_back({Builder.text("#pragma pack"),
                                      Builder.text(Arguments),
                                      InForce.Line != 0, Builder.spotOf(At)});
}

} // namespace odrscan
