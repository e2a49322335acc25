#include "report/view/Commands.h"
#include "report/compare/Diff.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace {

bool takesValue(llvm::StringRef Word) {
  return llvm::is_contained({"-D", "-U", "-I", "-o", "-x", "-MF", "-MT", "-MQ",
                             "-MJ", "-include", "-imacros", "-isystem",
                             "-iquote", "-idirafter", "-isysroot", "-target",
                             "-Xclang"},
                            Word);
}

bool namesOwnFile(llvm::StringRef Word, const Unit &Command) {
  using llvm::sys::path::filename;
  if (!Word.starts_with("-"))
    return filename(Word) == filename(Command.Source);
  return Word.starts_with("-o") || Word.starts_with("-M") ||
         Word.starts_with("-Wp,-M");
}

std::vector<std::string> wordsOf(const Unit &Command) {
  std::vector<std::string> Words;
  for (llvm::ArrayRef Rest = Command.Arguments; !Rest.empty();) {
    std::string Word = Rest.consume_front();
    if (takesValue(Word) && !Rest.empty())
      Word += (Word == "-D" || Word == "-U" || Word == "-I" ? "" : " ") +
              Rest.consume_front();
    if (!namesOwnFile(Word, Command))
      Words.push_back(std::move(Word));
  }
  return Words;
}

} // namespace

Both<std::vector<std::string>>
differingWords(const Both<const Unit *> &Commands) {
  Both<std::vector<std::string>> Words;
  Both<std::vector<Hash>> Hashes;
  for (const size_t Own : BothSides) {
    Words[Own] = wordsOf(*Commands[Own]);
    // Equal paths in the two may then lead to different files.
    if (Commands[0]->Directory != Commands[1]->Directory)
      Words[Own].push_back("(run in " + Commands[Own]->Directory + ")");
    for (const std::string &Word : Words[Own])
      Hashes[Own].push_back(hashText(Word));
  }
  Both<std::vector<std::string>> Differing;
  for (const Hunk &Found : diff(Hashes[0], Hashes[1]))
    for (const size_t Own : BothSides)
      for (size_t At = Found.Begin[Own]; At < Found.End[Own]; ++At)
        Differing[Own].push_back(std::move(Words[Own][At]));
  return Differing;
}

std::vector<std::string> wordsNamedIn(llvm::StringRef Sentence,
                                      const Unit &Command) {
  const std::string Spaced = " " + Sentence.str() + " ";
  std::vector<std::string> Words = wordsOf(Command);
  llvm::erase_if(Words, [&](const std::string &Word) {
    return !Word.starts_with("-") || !Sentence.contains(Word) ||
           llvm::none_of(
               std::array{" " + Word + " ", " " + Word + ",", "'" + Word + "'"},
               [&](const std::string &Quoted) {
                 return llvm::StringRef(Spaced).contains(Quoted);
               });
  });
  return Words;
}

} // namespace odrscan
