#include "analyzer/commands/Flags.h"
#include "llvm/Option/ArgList.h"
#include <array>

namespace odrscan {
namespace options = clang::options;

FlagReader::Shape FlagReader::shapeOf(const std::string &Word) {
  if (!Word.starts_with("-"))
    return {options::OPT_INPUT};
  const auto [Entry, New] = Shapes.try_emplace(Word);
  if (!New)
    return Entry->second;
  // No option takes more values than these.
  const std::array Argv = {Word.c_str(), "1", "2", "3", "4"};
  const llvm::opt::InputArgList List(Argv.data(), Argv.data() + Argv.size());
  unsigned Length = 0;
  if (const auto Parsed = clang::getDriverOptTable().ParseOneArg(
          List, Length, llvm::opt::Visibility(Visibility))) {
    const llvm::opt::Arg *Alias = Parsed->getAlias();
    Entry->second = {Parsed->getOption().getID(), Word == "--" ? 1 : Length,
                     (Alias ? *Alias : *Parsed).getSpelling().size()};
  }
  return Entry->second;
}

llvm::Expected<std::vector<Flag>>
FlagReader::read(llvm::ArrayRef<std::string> Arguments) {
  std::vector<Flag> Result;
  Result.reserve(Arguments.size());
  while (!Arguments.empty()) {
    const Shape Next = shapeOf(Arguments.front());
    if (Next.Length > Arguments.size())
      return llvm::createStringError("'" + Arguments.front() +
                                     "' lacks its value");
    const auto Spelling = Arguments.take_front(Next.Length);
    const llvm::StringRef Last = Spelling.back();
    Result.push_back({clang::getDriverOptTable().getOption(Next.ID), Spelling,
                      Next.Length > 1 ? Last : Last.substr(Next.NameLength)});
    Arguments = Arguments.drop_front(Next.Length);
  }
  return Result;
}

} // namespace odrscan
