#include "analyzer/symbols/CompilerBranches.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

/// Whether GCC and Clang may answer differently. Both define __GNUC__, but with
/// other values.
bool asksForCompiler(StringRef Name, bool OnlyExistence) {
  if (!Name.starts_with("__"))
    return false;
  return Name.contains("clang") || Name == "__llvm__" ||
         (Name.starts_with("__has_") && !Name.starts_with("__has_include")) ||
         (Name.starts_with("__GNU") && !OnlyExistence);
}

bool isSource(StringRef Path) {
  return llvm::is_contained({".c", ".cc", ".cpp", ".cxx", ".c++", ".C", ".inc"},
                            llvm::sys::path::extension(Path));
}

bool isNameCharacter(char C) { return isAsciiIdentifierContinue(C); }

struct Directive {
  uint32_t Offset = 0;
  SmallVector<StringRef, 4> Words; ///< Its identifiers, its own name first.
};

/// Only the lines that begin with a # are lexed.
std::vector<Directive> directivesOf(StringRef Text) {
  LangOptions Language;
  Language.LineComment = true;
  Lexer Raw(SourceLocation(), Language, Text.begin(), Text.begin(), Text.end());
  std::vector<Directive> Found;
  for (size_t At = Text.find('#'); At != StringRef::npos;
       At = Text.find('#', At + 1)) {
    const StringRef Before = Text.take_front(At).rtrim(" \t");
    if (!Before.empty() && !isVerticalWhitespace(Before.back()) &&
        Before != "\xEF\xBB\xBF")
      continue;
    Directive Next{static_cast<uint32_t>(At)};
    Raw.seek(At + 1, /*IsAtStartOfLine=*/false);
    Token Word{};
    for (Raw.LexFromRawLexer(Word);
         Word.isNot(tok::eof) && !Word.isAtStartOfLine();
         Raw.LexFromRawLexer(Word))
      if (Word.is(tok::raw_identifier))
        Next.Words.push_back(Word.getRawIdentifier());
    if (!Next.Words.empty())
      Found.push_back(std::move(Next));
  }
  return Found;
}

void addIdentifiers(StringRef Text, std::vector<Hash> &Out) {
  while (!(Text = Text.drop_until(isNameCharacter)).empty()) {
    const StringRef Name = Text.take_while(isNameCharacter);
    Out.push_back(hashText(Name));
    Text = Text.drop_front(Name.size());
  }
}

/// Clang drops GCC's attribute symver("seek@@IO_2"), which defines 'seek'.
void addVersionedNames(StringRef Text, std::vector<Hash> &Out) {
  if (!Text.contains("symver"))
    return;
  for (size_t At = Text.find('@'); At != StringRef::npos;
       At = Text.find('@', At + 1))
    addIdentifiers(Text.slice(Text.rfind('"', At), At), Out);
}

} // namespace

void CompilerBranches::update() {
  const SourceManager &Manager = Sources.sources();
  for (const auto &[File, Content] :
       llvm::make_range(Manager.fileinfo_begin(), Manager.fileinfo_end()))
    if (const std::optional<StringRef> Text = Content->getBufferDataIfLoaded();
        Text && Known.insert(File).second && !Sources.describe(File).Toolchain)
      read(File, *Text);
  spread();
}

void CompilerBranches::read(FileEntryRef File, StringRef Text) {
  if (isSource(File.getName()))
    Bodies.emplace_back(File, Text);
  std::vector<uint32_t> Open;
  for (const Directive &Each : directivesOf(Text)) {
    const StringRef Verb = Each.Words.front();
    const bool Defines = Verb == "define" && Each.Words.size() > 1;
    if (Defines || Verb.starts_with("if")) {
      Open.push_back(Regions.size());
      Regions.push_back({File, Each.Offset, Each.Offset});
    }
    if (Open.empty())
      continue;
    if (Defines) {
      for (const uint32_t Around : Open)
        Regions[Around].Defines.push_back(Each.Words[1]);
      addQuestion(Open.back(), ArrayRef(Each.Words).drop_front(2));
      Open.pop_back();
    } else if (Verb == "endif") {
      Regions[Open.back()].End = Each.Offset;
      Open.pop_back();
    } else if (Verb.starts_with("if") || Verb.starts_with("elif")) {
      addQuestion(Open.back(), Each.Words);
    }
  }
}

void CompilerBranches::addQuestion(uint32_t Of, ArrayRef<StringRef> Words) {
  StringRef Previous;
  for (const StringRef Name : Words) {
    if (asksForCompiler(Name,
                        Previous == "defined" || Previous.ends_with("def")) ||
        Macros.contains(Name))
      Fresh.push_back(Of);
    else
      Readers[Name].push_back(Of);
    Previous = Name;
  }
}

void CompilerBranches::spread() {
  while (!Fresh.empty()) {
    const uint32_t Index = Fresh.back();
    Fresh.pop_back();
    Region &Found = Regions[Index];
    if (std::exchange(Found.Depends, true))
      continue;
    if (Found.Begin != Found.End)
      Branches[Found.File].push_back(Index);
    for (const StringRef Name : Found.Defines)
      if (Macros.insert(Name).second)
        llvm::append_range(Fresh, Readers.lookup(Name));
  }
}

bool CompilerBranches::covers(SourceLocation At) const {
  const SourceManager &Manager = Sources.sources();
  const auto [File, Offset] = Manager.getDecomposedExpansionLoc(At);
  const auto Found = Branches.find(Manager.getFileEntryForID(File));
  return Found != Branches.end() &&
         llvm::any_of(Found->second, [&](uint32_t Index) {
           return Regions[Index].Begin <= Offset && Offset < Regions[Index].End;
         });
}

std::vector<Hash> CompilerBranches::identifiers() const {
  std::vector<Hash> Names;
  for (const auto &[File, Text] : Bodies) {
    for (const uint32_t Index : Branches.lookup(File))
      addIdentifiers(Text.slice(Regions[Index].Begin, Regions[Index].End),
                     Names);
    addVersionedNames(Text, Names);
  }
  llvm::sort(Names);
  Names.erase(llvm::unique(Names), Names.end());
  return Names;
}

} // namespace odrscan::symbols
