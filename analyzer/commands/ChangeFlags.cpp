#include "analyzer/commands/ChangeFlags.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"
#include <fnmatch.h>

namespace odrscan {
using namespace clang::options;
namespace {

std::string withRoot(llvm::StringRef Word, const Root &Top) {
  llvm::SmallVector<llvm::StringRef> Pieces;
  Word.split(Pieces, "${root}");
  return llvm::join(Pieces, Top.directory());
}

/// The words of \p Lines, as a shell would split them.
Words wordsOf(llvm::ArrayRef<std::string> Lines, const Root &Top) {
  llvm::BumpPtrAllocator Memory;
  llvm::StringSaver Saver(Memory);
  llvm::SmallVector<const char *> Split;
  for (const std::string &Line : Lines)
    llvm::cl::TokenizeGNUCommandLine(Line, Saver, Split);
  Words Result;
  for (const char *Word : Split)
    Result.push_back(withRoot(Word, Top));
  return Result;
}

/// Each option as one word, so that "-D X" and "-DX" are alike.
Words patternsOf(const Words &Written) {
  Words Patterns;
  for (const std::string &Word : Written)
    if (Patterns.empty() || Word.starts_with("-"))
      Patterns.push_back(Word);
    else
      Patterns.back() += Word;
  return Patterns;
}

bool isRemoved(const Flag &Given, const Words &Patterns) {
  if (Given.is(OPT_INPUT, OPT_c, OPT_o))
    return false;
  const std::string Whole = llvm::join(Given.Spelling, "");
  return llvm::any_of(Patterns, [&](const std::string &Pattern) {
    return Pattern == Given.Spelling.front() ||
           fnmatch(Pattern.c_str(), Whole.c_str(), 0) == 0;
  });
}

} // namespace

void changeFlags(Words &Arguments, const FlagChange &Change, const Root &Top,
                 FlagReader &Reader) {
  if (Arguments.empty())
    return;
  // A command that cannot be read fails its unit later, with the reason.
  const auto Flags = llvm::expectedToOptional(
      Reader.read(llvm::ArrayRef(Arguments).drop_front()));
  if (!Flags)
    return;
  const Words Patterns = patternsOf(wordsOf(Change.Remove, Top));
  Words Changed = {Arguments.front()};
  for (const Flag &Given : *Flags)
    if (!isRemoved(Given, Patterns))
      llvm::append_range(Changed, Given.Spelling);
  const Words Added = wordsOf(Change.Add, Top);
  Changed.insert(llvm::find(Changed, "--"), Added.begin(), Added.end());
  Arguments = std::move(Changed);
}

} // namespace odrscan
