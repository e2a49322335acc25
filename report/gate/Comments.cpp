#include "report/gate/Comments.h"
#include "index/Patterns.h"
#include "index/Settings.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <algorithm>

namespace odrscan {
namespace {

struct Line {
  std::string Code; ///< Without the content of its literals.
  std::string Comment;
};

class LineSplitter {
public:
  explicit LineSplitter(llvm::StringRef Text) : Rest(Text) {
    Rest.consume_front("\xEF\xBB\xBF");
  }

  std::vector<Line> split() && {
    while (!Rest.empty()) {
      if (Rest.starts_with("//"))
        take(Rest.find_first_of("\r\n"), &Line::Comment);
      else if (Rest.starts_with("/*"))
        take(endOf("*/", 2), &Line::Comment);
      else if (const std::string Closer = rawCloser(); !Closer.empty())
        take(endOf(Closer, 2), nullptr);
      else if (Rest.front() == '"' || Rest.starts_with("'\"'") ||
               Rest.starts_with("'\\\"'"))
        take(lengthOfLiteral(), nullptr);
      else
        take(1, &Line::Code);
    }
    return std::move(Lines);
  }

private:
  size_t endOf(llvm::StringRef Closer, size_t From) const {
    return std::min(Rest.find(Closer, From), Rest.size()) + Closer.size();
  }

  /// What ends the raw string that starts here, if one does.
  std::string rawCloser() const {
    if (!Rest.starts_with("R\""))
      return "";
    const size_t Open = Rest.find_first_of("()\\\" \n", 2);
    return Rest.substr(Open).starts_with("(")
               ? (")" + Rest.slice(2, Open) + "\"").str()
               : "";
  }

  size_t lengthOfLiteral() const {
    size_t At = 1;
    while (At < Rest.size() && Rest[At] != Rest.front() && Rest[At] != '\n')
      At += Rest[At] == '\\' ? 2 : 1;
    return At + 1;
  }

  void take(size_t Length, std::string Line::*To) {
    for (; Length != 0 && !Rest.empty(); --Length, Rest = Rest.drop_front()) {
      const char Byte = Rest.front();
      if (Byte == '\n' || (Byte == '\r' && !Rest.starts_with("\r\n")))
        Lines.emplace_back();
      else if (To != nullptr)
        Lines.back().*To += Byte;
    }
  }

  llvm::StringRef Rest;
  std::vector<Line> Lines = {Line()};
};

bool endsHead(const Line &Next) {
  const llvm::StringRef Code = llvm::StringRef(Next.Code).trim();
  if (Code.empty())
    return Next.Comment.empty();
  if (Code.find_first_of("{;") != llvm::StringRef::npos)
    return true;
  // A macro may make a whole definition.
  return Code.ends_with(")") && !Code.starts_with("#") &&
         !Code.starts_with("template") && !Code.starts_with("requires") &&
         !Code.starts_with("__attribute__");
}

/// Only one opener goes, so a suppression that is commented out is none.
llvm::StringRef wordsOf(llvm::StringRef Comment) {
  return Comment.ltrim().ltrim("/*!<").ltrim();
}

/// \p Text is what follows the marker.
void readRulesAndReason(llvm::StringRef Text, SuppressingComment &To) {
  Text = Text.split("*/").first.trim();
  if (Text.consume_front("(")) {
    const auto [Names, After] = Text.split(')');
    for (const llvm::StringRef Name : llvm::split(Names, ','))
      if (const std::optional<Rule> Named = ruleNamed(Name.trim()))
        To.Rules.push_back(*Named);
      else
        To.Mistake = "this comment names the unknown rule '" +
                     Name.trim().str() + "'; " +
                     suggestionFor(Name.trim(), ruleNames());
    Text = After.ltrim();
  }
  if (Text.consume_front(":"))
    To.Reason = Text.trim();
  if (To.Reason.empty() && To.Mistake.empty())
    To.Mistake = ("this comment suppresses nothing until it has a reason: '" +
                  SuppressionMarker + ": REASON'")
                     .str();
}

} // namespace

std::vector<SuppressingComment> findComments(llvm::StringRef Path,
                                             llvm::StringRef Text) {
  if (!Text.contains(SuppressionMarker))
    return {};
  const std::vector<Line> Lines = LineSplitter(Text).split();
  std::vector<SuppressingComment> Comments;
  uint32_t Last = 0;
  for (uint32_t At = 0; At < Lines.size(); ++At) {
    llvm::StringRef Said = wordsOf(Lines[At].Comment);
    if (!Said.consume_front(SuppressionMarker))
      continue;
    Last = std::max(Last, At);
    while (Last + 1 < Lines.size() && !endsHead(Lines[Last]))
      ++Last;
    Comments.push_back({{Path.str(), At + 1}, At + 1, Last + 1});
    readRulesAndReason(Said, Comments.back());
  }
  return Comments;
}

} // namespace odrscan
