#include "analyzer/commands/Command.h"
#include "analyzer/commands/ResponseFiles.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <array>
#include <climits>

namespace odrscan {
namespace {

/// Cuts a line into words and operators, by the quoting rules of POSIX sh.
class ShellLexer {
public:
  explicit ShellLexer(llvm::StringRef Line) : Rest(Line) {}

  bool done() const { return Rest.empty(); }
  bool unclosedQuote() const { return Unclosed; }

  /// The words up to the next operator, which it takes too.
  Words nextCommand() {
    Words Result;
    while (skipBlanks()) {
      if (Operators.contains(Rest.front())) {
        Rest = Rest.drop_front();
        break;
      }
      if (Rest.front() == '#')
        Rest = Rest.substr(Rest.find('\n'));
      else if (!skipRedirection())
        Result.push_back(nextWord());
    }
    return Result;
  }

private:
  static constexpr llvm::StringLiteral Operators = "&|;()\n";

  bool skipBlanks() {
    do
      Rest = Rest.ltrim(" \t\r");
    while (Rest.consume_front("\\\n"));
    return !Rest.empty();
  }

  bool skipRedirection() {
    const llvm::StringRef Arrow = Rest.drop_while(llvm::isDigit);
    if (!Arrow.starts_with(">") && !Arrow.starts_with("<"))
      return false;
    Rest = Arrow.ltrim("<>&");
    skipBlanks();
    nextWord();
    return true;
  }

  char take() {
    const char Next = Rest.front();
    Rest = Rest.drop_front();
    return Next;
  }

  void takeQuoted(char Quote, std::string &Word) {
    while (!Rest.empty() && Rest.front() != Quote) {
      if (Quote == '"' && Rest.consume_front("\\\n"))
        continue;
      if (Quote == '"' && Rest.size() > 1 && Rest[0] == '\\' &&
          llvm::StringRef("\"\\$`").contains(Rest[1]))
        take();
      Word += take();
    }
    Unclosed |= Rest.empty();
    Rest = Rest.substr(1);
  }

  std::string nextWord() {
    std::string Word;
    size_t Parentheses = 0;
    while (!Rest.empty()) {
      const size_t Plain = Rest.find_first_of(" \t\r\n&|;<>()'\"\\");
      Word += Rest.take_front(Plain);
      Rest = Rest.substr(Plain);
      if (Rest.consume_front("\\\n"))
        continue;
      if (Rest.consume_front("\\"))
        Word += Rest.empty() ? '\\' : take();
      else if (Rest.starts_with("'") || Rest.starts_with("\""))
        takeQuoted(take(), Word);
      else if (!takeParenthesis(Word, Parentheses))
        break;
    }
    return Word;
  }

  /// Some generators leave -DF(x)=x unquoted, which no shell would accept.
  bool takeParenthesis(std::string &Word, size_t &Open) {
    if (Rest.starts_with("("))
      ++Open;
    else if (Rest.starts_with(")") && Open > 0)
      --Open;
    else
      return false;
    Word += take();
    return true;
  }

  llvm::StringRef Rest;
  bool Unclosed = false;
};

bool isAssignment(llvm::StringRef Word) {
  const llvm::StringRef Rest =
      Word.drop_while([](char C) { return llvm::isAlnum(C) || C == '_'; });
  return Rest.size() < Word.size() && Rest.starts_with("=");
}

/// How many of the first words only serve to start the rest.
size_t launcherLength(llvm::ArrayRef<std::string> Arguments) {
  static constexpr std::array Launchers = {
      "buildcache", "ccache", "distcc", "exec", "icecc", "sccache", "time"};
  const llvm::StringRef Name = llvm::sys::path::filename(Arguments.front());
  if (isAssignment(Arguments.front()) || llvm::is_contained(Launchers, Name))
    return 1;
  const bool CMakeEnv = Name == "cmake" && Arguments.size() > 2 &&
                        Arguments[1] == "-E" && Arguments[2] == "env";
  if (Name != "env" && !CMakeEnv)
    return 0;
  size_t Length = CMakeEnv ? 3 : 1;
  while (Length < Arguments.size() && Arguments[Length].starts_with("-"))
    Length += Arguments[Length] == "-u" ? 2 : 1;
  return std::min(Length, Arguments.size());
}

} // namespace

llvm::StringRef Command::program() const {
  return Arguments.empty() ? "" : llvm::sys::path::filename(Arguments.front());
}

std::vector<Command> splitShellLine(llvm::StringRef Line,
                                    llvm::StringRef Directory,
                                    PathCache &Paths) {
  std::vector<Command> Result;
  for (ShellLexer Lexer(Line); !Lexer.done();) {
    Command Run{Directory.str(), Lexer.nextCommand()};
    if (Lexer.unclosedQuote())
      Run.Problem = "a quote in its command is not closed";
    if (Run.program() == "cd")
      Directory = Paths.real(Directory, Run.Arguments.back());
    else if (!Run.Arguments.empty())
      Result.push_back(std::move(Run));
    if (Directory.size() > PATH_MAX)
      return {
          {.Directory = "/",
           .Arguments = {"cd"},
           .Problem = "its folder's path is longer than the system allows"}};
  }
  return Result;
}

void unwrap(Command &Run) {
  Words &Arguments = Run.Arguments;
  llvm::ArrayRef Rest = Arguments;
  for (size_t Length = 1; Length != 0 && !Rest.empty();) {
    Length = launcherLength(Rest);
    Rest = Rest.drop_front(Length);
  }
  Arguments.erase(Arguments.begin(), Arguments.end() - std::ssize(Rest));
  // distcc and icecc run cc when they are given no compiler.
  if (!Arguments.empty() && Arguments.front().starts_with("-"))
    Arguments.insert(Arguments.begin(), "cc");
  // CMake writes these only while it builds, and for plain C++20 too.
  std::erase_if(Arguments, [](llvm::StringRef Word) {
    return isResponseFile(Word) && Word.ends_with(".modmap");
  });
  if (Run.Problem.empty())
    Run.Problem = expandResponseFiles(Arguments, Run.Directory);
}

ToolName::ToolName(llvm::StringRef Program)
    : Tool(llvm::sys::path::filename(Program)) {
  if (llvm::StringRef Bare = Tool.rtrim(".0123456789"); Bare.consume_back("-"))
    Tool = Bare;
  if (Tool.contains('-'))
    std::tie(Target, Tool) = Tool.rsplit('-');
}

bool isCXXDriver(llvm::StringRef Program) {
  return Program.contains("++") || Program.ends_with("cxx") ||
         Program.ends_with("CC") || Program == "icpx" || Program == "icpc";
}

} // namespace odrscan
