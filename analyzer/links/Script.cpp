#include "analyzer/links/Script.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan {
namespace {

/// Words, quoted strings and punctuation. A string keeps its quotes.
class Tokens {
public:
  explicit Tokens(llvm::StringRef Text) : Rest(Text) { advance(); }

  bool done() const { return Next.empty(); }
  llvm::StringRef peek() const { return Next; }

  llvm::StringRef take() {
    const llvm::StringRef Token = Next;
    advance();
    return Token;
  }

  bool take(llvm::StringRef Token) {
    if (Next != Token)
      return false;
    advance();
    return true;
  }

  /// Whether a list goes on. It ends with \p Closer, which is taken.
  bool until(llvm::StringRef Closer) {
    Broken |= done();
    return !Broken && !take(Closer);
  }

  void expect(llvm::StringRef Token) { Broken |= !take(Token); }
  void fail() { Broken = true; }
  bool broken() const { return Broken; }

private:
  void skipComments() {
    for (Rest = Rest.ltrim(); Rest.starts_with("/*") || Rest.starts_with("#");
         Rest = Rest.ltrim())
      Rest = Rest.substr(1).split(Rest.front() == '#' ? "\n" : "*/").second;
  }

  void advance() {
    skipComments();
    size_t Length = 0;
    if (Rest.starts_with("\""))
      Length = std::min(Rest.find('"', 1), Rest.size()) + 1;
    else
      while (Length < Rest.size() && !endsWord(Rest.substr(Length)))
        Length += Rest.substr(Length).starts_with("::") ? 2 : 1;
    Next = Rest.take_front(std::max<size_t>(Length, 1));
    Rest = Rest.substr(Next.size());
  }

  static bool endsWord(llvm::StringRef Text) {
    return !Text.starts_with("::") &&
           (llvm::isSpace(Text.front()) ||
            llvm::StringRef("{}();,:=\"").contains(Text.front()));
  }

  llvm::StringRef Rest;
  llvm::StringRef Next;
  bool Broken = false;
};

std::string unquoted(llvm::StringRef Token) { return Token.trim('"').str(); }

/// Reads from after the opening brace of one version.
void readPatterns(Tokens &In, ExportPattern Current,
                  std::vector<ExportPattern> &Into) {
  bool InExtern = false;
  while (In.until("}") || std::exchange(InExtern, false)) {
    Current.Demangled &= InExtern;
    if (In.take(";") || In.peek() == "}")
      continue;
    const llvm::StringRef Token = In.take();
    if (In.take(":")) {
      Current.Local = Token == "local";
    } else if (Token == "extern" && In.peek().starts_with("\"")) {
      Current.Demangled = In.take() == "\"C++\"";
      InExtern = true;
      In.expect("{");
    } else {
      Current.Text = unquoted(Token);
      Current.Exact = Token.starts_with("\"");
      Into.push_back(Current);
    }
  }
}

void readVersion(Tokens &In, std::vector<ExportPattern> &Into) {
  ExportPattern Current;
  if (In.peek() != "{")
    Current.Version = unquoted(In.take());
  In.expect("{");
  readPatterns(In, Current, Into);
  while (In.until(";"))
    In.take(); // The versions that it follows.
}

class ScriptReader {
public:
  explicit ScriptReader(llvm::StringRef Text) : In(Text) {}

  llvm::Expected<Script> run() {
    while (!In.done() && !In.broken())
      readCommand();
    if (In.broken())
      return llvm::createStringError("it is no linker script");
    return std::move(Result);
  }

private:
  void readCommand() {
    const llvm::StringRef Name = In.take();
    if (Name == "INPUT" || Name == "STARTUP" || Name == "GROUP") {
      readInputs(Name == "GROUP" ? ++Result.Groups : 0);
    } else if (Name == "SEARCH_DIR") {
      llvm::append_range(Result.Folders, readList());
    } else if (Name == "EXTERN") {
      llvm::append_range(Result.Required, readList());
    } else if (Name == "ENTRY") {
      Result.Entry = llvm::join(readList(), "");
    } else if (Name == "VERSION") {
      for (In.expect("{"); In.until("}");)
        readVersion(In, Result.Versions);
    } else if (Name == "INSERT") {
      In.take();
      In.take();
    } else if (Name != ";") {
      skim(Name);
    }
  }

  Words readList() {
    Words Names;
    for (In.expect("("); In.until(")");)
      if (!In.take(","))
        Names.push_back(unquoted(In.take()));
    return Names;
  }

  void readInputs(uint32_t Group) {
    for (In.expect("("); In.until(")");) {
      if (In.take("AS_NEEDED"))
        for (std::string &Name : readList())
          Result.Inputs.push_back({std::move(Name), /*AsNeeded=*/true, Group});
      else if (!In.take(","))
        Result.Inputs.push_back({unquoted(In.take()), false, Group});
    }
  }

  /// Passes over a command or an assignment that begins with \p First.
  void skim(llvm::StringRef First) {
    const bool Assigns = In.peek() == "=";
    const bool Memory = First == "MEMORY";
    if (note(First, Memory))
      return;
    if (!Assigns && In.peek() != "(" && In.peek() != "{")
      In.fail();
    int Depth = 0;
    llvm::StringRef Token;
    do {
      if (In.done())
        In.fail();
      Token = In.take();
      Depth += static_cast<int>(Token == "(" || Token == "{") -
               static_cast<int>(Token == ")" || Token == "}");
      note(Token, Memory);
    } while (!In.broken() && (Assigns ? Token != ";" : Depth > 0));
  }

  /// Returns whether \p Token began an INCLUDE.
  bool note(llvm::StringRef Token, bool InMemory) {
    Result.DropsCode |= Token == "/DISCARD/";
    const bool Name = !Token.empty() &&
                      (llvm::isAlpha(Token.front()) || Token.front() == '_');
    if (Name && !InMemory && In.peek() == "=")
      Result.Provided.emplace_back(Token);
    if (Token != "INCLUDE")
      return false;
    Result.Inputs.push_back({unquoted(In.take())});
    return true;
  }

  Tokens In;
  Script Result;
};

} // namespace

llvm::Expected<Script> parseLinkerScript(llvm::StringRef Text) {
  return ScriptReader(Text).run();
}

llvm::Expected<std::vector<ExportPattern>>
parseVersionScript(llvm::StringRef Text) {
  Tokens In(Text);
  std::vector<ExportPattern> Result;
  while (!In.done() && !In.broken())
    readVersion(In, Result);
  if (In.broken())
    return llvm::createStringError("it is no version script");
  return Result;
}

} // namespace odrscan
